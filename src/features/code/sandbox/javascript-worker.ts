import { scriptUrl } from './files.ts';
import { javascriptRuntime } from './javascript/javascript.ts';
import { serve } from './serve.ts';

serve(() => ({ runtime: javascriptRuntime((code) => import(scriptUrl(code, 'program.js'))) }));
