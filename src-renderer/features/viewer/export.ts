import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'

export const EXPORTS = [
  { format: 'html', label: 'Export as HTML…', icon: 'export' },
  { format: 'pdf', label: 'Export as PDF…', icon: 'file-pdf' },
] as const

export async function exportSpec(spec: string, format: 'html' | 'pdf'): Promise<void> {
  const saved = await api.desktop.exportSpec({ spec, format })
  if (!saved) return
  const { path, problems } = saved
  const leftOut =
    problems.length > 0 ? `, without ${plural(problems.length, 'document')}. ${problems.join(' ')}` : ''
  useToasts().show({ message: `Exported to ${path}${leftOut}`, isError: problems.length > 0 })
}
