import { parse, visit, type ParseError } from 'jsonc-parser'
import { withoutBom } from './documents/lines'
import { DEEPEST, TOO_DEEP } from './limits'

/** JSON with comments, as far as it can be made out. Slips go in `errors`; only nesting past the limit throws. */
export function readJsonc(text: string, errors: ParseError[] = []): unknown {
  let depth = 0
  const leave = () => void depth--
  function enter() {
    if (++depth > DEEPEST) throw new Error(`it is ${TOO_DEEP}.`)
  }
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave })
  return parse(withoutBom(text), errors, { allowTrailingComma: true, allowEmptyContent: true })
}
