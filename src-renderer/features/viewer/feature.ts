import type { Feature } from '@renderer/app/features'
import { EXPORTS, exportSpec } from './export'
import SpecPage from './SpecPage.vue'
import { useOpenSpec } from './store'

export default {
  pages: { spec: SpecPage },
  specMenu: ([spec, ...others]) =>
    spec && others.length === 0
      ? EXPORTS.map(({ format, label, icon }, index) => ({
          label,
          icon,
          separated: index === 0,
          run: () => exportSpec(spec.path, format),
        }))
      : [],
  commands() {
    const open = useOpenSpec()
    return EXPORTS.map(({ format, label, icon }) => ({
      id: `spec.export.${format}`,
      title: label,
      icon,
      available: () => open.spec !== undefined,
      run: () => open.spec && exportSpec(open.spec.path, format),
    }))
  },
} satisfies Feature
