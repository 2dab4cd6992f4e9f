import { writeFileSync } from 'node:fs';
import { REFERENCE_PATH, referenceText } from './reference';

writeFileSync(REFERENCE_PATH, await referenceText());
