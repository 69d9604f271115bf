// A log that is worded in one place: each kind of event has a sentence, whose parameters are the event's parts.

type Sentence = (this: void, ...parts: never[]) => string;

export type Sentences = Readonly<Record<string, Sentence>>;

/** An event of each kind, with the parts that its sentence takes. */
export type Worded<S extends Sentences> = {
  [Kind in keyof S]: { readonly kind: Kind; readonly parts: Readonly<Parameters<S[Kind]>> };
}[keyof S];

export function sentenceOf<S extends Sentences>(sentences: S, { kind, parts }: Worded<S>): string {
  return sentences[kind](...(parts as unknown as never[]));
}
