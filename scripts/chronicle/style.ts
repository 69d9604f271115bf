// The chronicle's style sheet, in the look of the table's panels.
import { PALETTE } from "../../src/shell/ui/palette";
import { Markup } from "./html";

const { space, panel, raised, frame, text, dim, holo, warn, ink } = PALETTE;

export const STYLE = new Markup(`
:root{color-scheme:dark}*{box-sizing:border-box}
body{margin:0 auto;max-width:1240px;padding:16px 12px 48px;color:${text};font:17px/1.4 Arial,Helvetica,sans-serif;overflow-wrap:break-word;
background:radial-gradient(900px 420px at 0 0,#123E6E99,#0000) no-repeat,radial-gradient(800px 380px at 100% 0,#5E214C88,#0000) no-repeat,${space}}
h1{margin:8px 0 0;font-size:clamp(24px,6vw,46px);letter-spacing:.04em;text-transform:uppercase;line-height:1.15;
background:linear-gradient(#fff 20%,${warn});-webkit-background-clip:text;background-clip:text;color:#0000}
h2{display:flex;gap:12px;align-items:center;margin:36px 0 12px;font-size:19px;letter-spacing:.06em;text-transform:uppercase;color:${holo}}
h2::after{content:"";flex:1;border-top:1px solid ${frame}}h3{margin:0;font-size:19px}
.dim{color:${dim}}.warn{color:${warn}}.past{display:none}.defs{position:absolute;width:0;height:0}
figure,article,.panel{margin:0;padding:14px;min-width:0;background:linear-gradient(160deg,${raised}99,${panel} 140px);border:1px solid ${frame};border-radius:14px 2px}
.slider{position:sticky;top:0;z-index:1;display:flex;gap:12px;align-items:center;margin-bottom:12px;padding:6px 14px;background:${panel}}
.slider input{flex:1;min-width:0;height:32px;accent-color:${warn}}output{min-width:6em;font-weight:bold;color:${warn};text-transform:uppercase;white-space:nowrap}
.replay{display:grid;gap:12px;align-items:start}@media(min-width:960px){.replay{grid-template-columns:minmax(0,5fr) minmax(0,3fr)}}section ul{max-height:min(70vh,640px);overflow-y:auto}
.map{padding:0;overflow:hidden}.scroll{overflow-x:auto}.map .scroll svg,figure svg{display:block;width:100%}
.key{display:flex;flex-wrap:wrap;gap:4px 16px;margin:0;padding:10px 14px;list-style:none;font-size:15px;color:${dim}}.key li{display:flex;gap:6px;align-items:center}.key svg{flex:none}
figure text{fill:${dim};font-size:13px}.end{text-anchor:end}.axes{stroke:${frame};stroke-width:1.5;fill:none}figure polyline{fill:none;stroke-width:2.5}
.cards{display:grid;gap:12px;grid-template-columns:repeat(auto-fill,minmax(min(100%,340px),1fr))}
figcaption span{display:inline-block;margin-left:8px}article p{margin:6px 0}summary{cursor:pointer;margin:3px 0 3px 18px;list-style-position:outside}ul{margin:6px 0;padding-left:22px}
.tag{display:inline-block;margin-left:6px;padding:0 7px;border-radius:3px;background:${dim};color:${ink};font-size:14px;font-weight:bold;text-transform:uppercase}
table{width:100%;border-collapse:collapse}td,th{padding:5px 12px 5px 0;text-align:left;vertical-align:top;overflow-wrap:normal}
th{color:${dim};font-size:14px;text-transform:uppercase}.short{white-space:nowrap}td{border-top:1px solid ${raised}}
@media(max-width:480px){td,th{padding-right:7px}td{font-size:15px}th{font-size:12px}}`);
