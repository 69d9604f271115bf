import { ensureCatalogues } from "./build/catalogue";

ensureCatalogues();
