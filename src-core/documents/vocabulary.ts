// The ids and the words that give a document its structure, as regular-expression sources.

export const REQUIREMENT_ID = /(?:N?FR|SC)-\d+(?:[-.]\d+)?[a-z]?|R\d{3}/.source

export const TASK_ID = /T\d+(?:\.\d+)*[a-z']?/.source

/** The id of a requirement, a task or a story, as a word in running text. */
export const CITED_ID = `(?<![\\w-])(?:${REQUIREMENT_ID}|(?=T\\d{3})${TASK_ID}|US\\d+)(?!\\w)`

export const REQUIREMENT_WORD =
  'Requirement|Requisito|Requerimiento|Exigence|Anforderung|Требование|需求|要件|要求|요구\\s?사항'

export const SCENARIO_WORD =
  'Scenario|Escenario|Cenário|Scénario|Szenario|Сценарий|场景|場景|シナリオ|시나리오'

export const STORY_WORD =
  'User Story|US|Hist[oó]ria d[eo] Usu[aá]rio|Récit utilisateur|ユーザーストーリー|用户故事|(?:使用者|用戶)故事|사용자 스토리'

export const GIVEN_WORD =
  'Given|Dad[oa]s?(?: que)?|Étant donné|Angenommen|Gegeben|前提条件|前提|给定|給定|假设|假如'

export const WHEN_WORD = 'When|Quando|Cuando|Quand|Wenn|実行|操作|もし|当|當'

export const THEN_WORD = 'Then|Então|Entonces|Alors|Dann|期待結果|結果|ならば|然后|那么|那麼|则|則'

export const AND_WORD = 'And|But|E|Mas|Y|Pero|Et|Und|かつ|并且|而且|且'

export const ENTITY_WORD = 'Entit(?:y|ies|és|äten)|Entidades?|实体|實體|エンティティ|엔티티'

export const DECISION_WORD =
  'Decision|Decisão|Decisión|Décision|Entscheidung|决策|决定|決策|決定(?:事項)?|결정'
