/** The languages of NLLB-200, by script. */
const LANGUAGES = {
  Latn: `ace afr aka als ast ayr azj bam ban bem bjn bos bug cat ceb ces cjk crh cym dan deu dik dyu eng epo est eus ewe
    fao fij fin fon fra fur fuv gaz gla gle glg grn hat hau hrv hun ibo ilo ind isl ita jav kab kac kam kbp kea kik kin
    kmb kmr knc kon lij lim lin lit lmo ltg ltz lua lug luo lus lvs min mlt mos mri nld nno nob nso nus nya oci pag pap
    plt pol por quy ron run sag scn slk slv smo sna som sot spa srd ssw sun swe swh szl taq tgl tpi tsn tso tuk tum tur
    twi umb uzn vec vie war wol xho yor zsm zul`,
  Arab: 'ace acm acq aeb ajp apc arb ars ary arz azb bjn ckb kas knc pbt pes prs snd uig urd',
  Cyrl: 'bak bel bul kaz khk kir mkd rus srp tat tgk ukr',
  Deva: 'awa bho hin hne kas mag mai mar npi san',
  Beng: 'asm ben mni sat',
  Armn: 'hye',
  Ethi: 'amh tir',
  Geor: 'kat',
  Grek: 'ell',
  Gujr: 'guj',
  Guru: 'pan',
  Hang: 'kor',
  Hans: 'zho',
  Hant: 'yue zho',
  Hebr: 'heb ydd',
  Jpan: 'jpn',
  Khmr: 'khm',
  Knda: 'kan',
  Laoo: 'lao',
  Mlym: 'mal',
  Mymr: 'mya shn',
  Orya: 'ory',
  Sinh: 'sin',
  Taml: 'tam',
  Telu: 'tel',
  Tfng: 'taq tzm',
  Thai: 'tha',
  Tibt: 'bod dzo',
}

const CODES = Object.entries(LANGUAGES).flatMap(([script, names]) =>
  names.split(/\s+/).map((name) => `${name}_${script}`),
)

const localeOf = (code: string): Intl.Locale => new Intl.Locale(code.replaceAll('_', '-')).maximize()

/** NLLB's code for a language, if it has one. */
export function nllbCodeOf(language: string): string | undefined {
  // Unicode folds Twi into Akan, and NLLB does not.
  const written = CODES.filter((code) => code.startsWith(`${language === 'tw' ? 'twi' : language}_`))
  if (written.length === 1) return written[0]
  const wanted = localeOf(language)
  const spoken = CODES.filter((code) => localeOf(code).language === wanted.language)
  // Korean is written `Kore` by Unicode and `Hang` by NLLB.
  const scripted = spoken.filter((code) => code.endsWith(wanted.script?.replace('Kore', 'Hang') ?? ''))
  return scripted.find((code) => localeOf(code).region === wanted.region) ?? scripted[0]
}
