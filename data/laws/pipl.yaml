# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: pipl
name: PIPL
title: Personal Information Protection Law
title_zh: 个人信息保护法
address: https://www.cac.gov.cn/2021-08/20/c_1631050028355286.htm
applies_when: [place.china, data.personal]
aliases:
  - "Law {of the People's Republic of China|of the PRC|} on {the Protection of Personal Information|Personal Information Protection}"
  - 个保法
  - 個人信息保護法
versions:
  - {name: 2021 text, in_force: 2021-11-01, articles: 74}
provisions:
  3: Covers processing in China, and processing abroad that serves or analyses people in China.
  4: Personal information is anything recorded about an identified or identifiable person. Only anonymised information falls outside.
  5: Processing must be lawful, legitimate, necessary and in good faith, never by misleading, fraud or coercion.
  6: Processing needs a clear, reasonable purpose, must relate directly to it, and must collect and intrude as little as possible.
  7: Processing rules must be public, and state the purpose, method and scope.
  8: Information must be accurate and complete enough that errors do not harm the person.
  9: A processor answers for its processing and must keep the information secure.
  10: Nobody may unlawfully collect, use, trade, supply or publish other people's information.
  13: Processing needs consent or another listed ground, such as a contract, lawful staff management, a legal duty, an emergency or reasonable use of public information.
  14: Consent must be informed, voluntary and explicit, and must be asked for again when the purpose, method or kinds of information change.
  15: People may withdraw consent, and must be given an easy way to do so.
  16: A service must not be refused to someone who withholds or withdraws consent, unless it needs the information.
  17: Before processing, people must be told truthfully and prominently who is processing what, why, how and for how long, and how to use their rights.
  19: Information may be kept only for the shortest time that its purpose needs, unless the law says otherwise.
  20: Joint processors must agree their duties, and are jointly liable for harm.
  21: Entrusted processing needs an agreement and supervision. The contractor must stay within it, subcontract only with permission, and return or delete the data afterwards.
  22: When information passes on in a merger or bankruptcy, people must be told, and a new purpose needs new consent.
  23: Giving information to another processor needs notice of the recipient and purpose, and the person's separate consent.
  24: Automated decisions must be transparent and fair, with no unreasonable differences in price or terms. Targeted pushes need a non-personalised option or easy refusal. People may demand an explanation of a major decision and refuse a purely automated one.
  25: Personal information may be made public only with separate consent.
  26: Cameras and identification devices in public places must be needed for public security and be signposted. Any other use of what they capture needs separate consent.
  27: Information already public may be used within reason unless the person objects. A use with a major effect on them needs consent.
  28: Sensitive information includes biometrics, religion, specific identity, health, financial accounts, whereabouts and anything about children under 14. It needs a specific purpose, real necessity and strict protection.
  29: Sensitive information may be processed only with separate consent, in writing where the law requires.
  30: People must also be told why their sensitive information is needed and how its use affects them.
  31: Information about a child under 14 needs a guardian's consent and dedicated processing rules.
  34: State bodies may process information only within their legal powers and as far as their duties need.
  38: Sending information abroad needs a state security assessment, a certification or the standard contract, and equal protection at the other end.
  39: Sending information abroad needs notice of the recipient and purpose, and separate consent.
  40: Critical infrastructure operators and large processors must store information in China, and pass a security assessment to export it.
  41: Information stored in China must not go to foreign courts or police without the Chinese authorities' approval.
  44: People have the right to know of and decide on the processing of their information, and to limit or refuse it.
  45: People may see and copy their information promptly, and have it transferred where the conditions are met.
  46: People may have wrong or incomplete information checked and corrected.
  47: Information must be deleted once its purpose ends, consent is withdrawn or it was processed unlawfully. If the law requires keeping it or deletion is impracticable, it may only be stored and secured.
  48: People may ask a processor to explain its processing rules.
  49: Close relatives may use a dead person's rights of access, correction and deletion, unless the person arranged otherwise.
  50: Processors must offer an easy way to use these rights, and give reasons for a refusal.
  51: Processors must guard against leaks and unauthorised access through internal rules, classification, encryption or de-identification, access limits, training and incident plans.
  54: Processors must audit their own compliance regularly.
  55: An impact assessment must come before sensitive processing, automated decisions, outsourcing, sharing, publication and export.
  56: An impact assessment weighs lawfulness and necessity, the risk to people and the safeguards, and is kept for three years or more.
  57: After an actual or possible leak, a processor must act at once and notify the regulator and, unless harm is averted, the people affected.
  58: Very large platforms need independent oversight, fair platform rules, action against offending merchants and regular public reports.
  66: Grave breaches bring fines of up to 50 million yuan or 5% of last year's turnover, suspension, and penalties for the managers responsible.
  69: A processor is liable for harm unless it proves that it was not at fault.
  73: Defines automated decision-making, and separates de-identification, which extra information can undo, from anonymisation, which nothing can.
