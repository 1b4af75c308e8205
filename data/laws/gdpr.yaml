# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: gdpr
name: GDPR
title: General Data Protection Regulation
title_zh: 通用数据保护条例
address: https://eur-lex.europa.eu/eli/reg/2016/679/oj
note: Applies from 25 May 2018.
applies_when: [place.eu, data.personal]
aliases:
  - "{Regulation|} {EU|} 2016/679"
  - "{一般数据|通用资料|一般资料}保护{条例|规则}"
  - 通用数据保护法规
  - DSGVO
  - RGPD
versions:
  - {name: Regulation (EU) 2016/679, in_force: 2016-05-24, articles: 99}
provisions:
  3: Covers organisations established in the EU, and those elsewhere that offer things to people in the EU or monitor their behaviour there.
  4: Defines the terms. Data is personal if someone can be identified from it even indirectly, and profiling is any automated evaluation of a person's traits.
  5: Personal data must be handled lawfully, fairly and openly, for stated purposes, in the least amount, accurately, for no longer than needed and securely. The controller must be able to prove it.
  5(1)(a): Processing must be lawful, fair to the people concerned and open to them.
  5(1)(b): Data gathered for one stated purpose must not be reused for an incompatible one.
  5(1)(c): Only data that is relevant and needed for the purpose may be used.
  5(1)(d): Data must be accurate, and errors must be corrected or erased promptly.
  5(1)(e): Data must not stay identifiable for longer than its purpose needs.
  5(1)(f): Data must be protected against unauthorised use, loss and damage.
  6: Processing needs one of six grounds (consent, contract, legal duty, vital interests, public task, or legitimate interests that the person's rights do not outweigh). Reuse for a new purpose must pass a compatibility test.
  7: Consent must be provable, asked for clearly and separately, and as easy to take back as to give. Tying a service to needless processing casts doubt on it.
  8: An online service that relies on a child's consent needs a parent's approval below 16 (a state may lower this to 13), and must make reasonable efforts to verify it.
  9: Data revealing ethnicity, politics, beliefs, union membership, health, sex life or orientation, and genetic or identifying biometric data, may not be processed unless an exception such as explicit consent applies.
  10: Data on convictions and offences may be processed only under official control or where a law with safeguards allows it.
  12: Information must be concise and plain, above all for children, and the controller must make it easy for people to use their rights.
  13: People whose data is collected from them must be told then who uses it, why, on what ground, who receives it, and about any automated decisions.
  14: People whose data comes from elsewhere must be told of the processing and its source, within a month at most.
  15: People may obtain a copy of their data, and learn its purposes, recipients and the logic of automated decisions.
  16: People may have wrong or incomplete data about them put right promptly.
  17: People may have their data erased when it is no longer needed, consent is withdrawn or it was processed unlawfully, unless a legal duty or another listed exception requires keeping it.
  18: People may have the use of their data frozen, for instance while its accuracy is disputed.
  20: People may take the data they supplied to another provider in a machine-readable form, where consent or a contract is the ground.
  21: People may object to processing based on legitimate interests or a public task. An objection to direct marketing, with its profiling, must always be honoured.
  22: Purely automated decisions with legal or similarly serious effects are allowed only by contract necessity, law or explicit consent, with safeguards such as human review and a way to contest. Special-category data is restricted further.
  24: The controller must put measures in place, in proportion to the risk, that achieve and demonstrate compliance.
  25: Data protection must be built into a system's design, and its default settings must use only the data that is needed.
  26: Controllers who decide on processing together must agree openly on who meets which duty.
  28: A processor must offer sufficient guarantees, be bound by a contract, act only on instructions, and get permission for sub-processors.
  29: Staff and processors with access to personal data may use it only as the controller instructs, unless a law requires otherwise.
  30: Controllers and processors must keep a written record of their processing.
  32: Security must match the risk, through measures such as encryption, pseudonymisation and regular testing.
  33: A breach must be reported to the regulator promptly, within 72 hours where feasible, unless it is unlikely to put anyone at risk.
  34: People must be told promptly of a breach that is likely to put them at high risk.
  35: Processing likely to carry high risk needs an impact assessment first, notably profiling behind serious decisions, special-category data at scale and large-scale watching of public places.
  36: The regulator must be consulted first where an impact assessment shows a high risk that is not mitigated.
  37: Public bodies, and organisations whose core work is large-scale monitoring or special-category data, must appoint a data protection officer.
  44: Personal data may leave the EU only on the conditions of the transfer rules, which also cover onward transfers.
  45: Data may go to a country that the Commission has found to protect it adequately.
  46: Without an adequacy decision, a transfer needs safeguards such as standard clauses or binding corporate rules, with enforceable rights.
  48: A foreign court's or authority's demand for data is enforceable only through an international agreement.
  49: Failing adequacy and safeguards, a transfer is allowed only in listed cases, such as explicit consent given with knowledge of the risks.
  82: Anyone harmed by a breach of the Regulation, materially or otherwise, may claim compensation.
  83: Fines reach EUR 20 million or 4% of worldwide turnover for the gravest breaches, and half that for others.
  85: Member states must balance data protection with free expression, through exemptions for journalism, scholarship and art.
  88: Member states may set specific rules for employees' data, which must protect dignity, notably in workplace monitoring.
  89: Research, statistics and archiving need safeguards that minimise data, such as pseudonymisation, and must use unidentifiable data where that would serve.
