import type { ReactNode } from 'react'
import ReactMarkdown from 'react-markdown'
import remarkGfm from 'remark-gfm'

/** What a task printed. It quotes people's own text, so links and images are left as text. */
export default function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="document [&_p]:whitespace-pre-line">
      <ReactMarkdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        components={{
          h1: 'h3',
          h2: 'h3',
          a: ({ children }) => children,
          img: ({ alt }) => alt,
          table: ({ children }) => (
            <div tabIndex={0} className="overflow-x-auto wrap-normal">
              <table className="w-auto!">{children}</table>
            </div>
          ),
        }}
      >
        {children}
      </ReactMarkdown>
    </div>
  )
}
