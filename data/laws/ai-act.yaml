# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: ai-act
name: AI Act
title: Artificial Intelligence Act
title_zh: 人工智能法案
address: https://eur-lex.europa.eu/eli/reg/2024/1689/oj
note: >-
  Summaries follow the text as amended in 2026. Most bans apply from 2 February 2025. The
  requirements for high-risk systems apply from 2 December 2027 (Annex III) or 2 August 2028
  (Annex I).
applies_when: [place.eu]
aliases:
  - "{EU|} {AI|Artificial Intelligence} Act"
  - "{EU|} AIA"
  - "EU {AI|Artificial Intelligence} Regulation"
  - "{Regulation|} {EU|} 2024/1689"
  - "欧盟{人工智能|AI}{法|法案|条例}"
  - AI法案
  - 人工智能法
versions:
  - {name: Regulation (EU) 2024/1689, in_force: 2024-08-01, articles: 113, annexes: 13}
  - name: As amended by Regulation (EU) 2026/1744
    in_force: 2026-07-27
    articles: 113
    inserted: [4a, 60a, 75a, 75b, 75c, 75d]
    annexes: 14
provisions:
  2: Covers those who supply or deploy AI in the EU, and those elsewhere whose output is used there. Systems made purely for scientific research are outside it.
  2(6): The Act leaves out only those systems and models that are built and used for nothing but scientific research and development.
  3: Defines the Act's terms, such as AI system, provider, deployer, emotion recognition and deep fake.
  3(60): A deep fake is a picture, sound or video that AI made or altered to look like real people, things, places or events, and that a person would wrongly take as genuine.
  4: Providers and deployers must take steps to build up the understanding of AI among the people who run their systems.
  4a: Special-category data may be used to find and correct bias only where no other data would do, with tight access control, no onward sharing, deletion afterwards and a record of the reasons.
  5: Bans certain uses outright, among them harmful manipulation, exploiting vulnerable people, social scoring, crime prediction from profiles alone, untargeted face scraping, reading emotions at work or school, and inferring sensitive traits from biometrics.
  5(1)(a): Bans AI that steers people by hidden, manipulative or deceptive means into choices they would not otherwise make, where significant harm results or is reasonably likely.
  5(1)(b): Bans AI that takes advantage of age, disability or social or economic hardship to distort behaviour, where significant harm results or is reasonably likely.
  5(1)(c): Bans scoring people over time on their conduct or personal traits, where the score disadvantages them in an unrelated setting or out of all proportion.
  5(1)(d): Bans predicting that someone will commit a crime from a profile or personality traits alone.
  5(1)(e): Bans building or enlarging face-recognition databases by indiscriminately harvesting faces from the web or surveillance video.
  5(1)(f): Bans using AI to read people's emotions at work or in education, unless the purpose is medical or safety.
  5(1)(g): Bans using biometrics to sort individuals by race, politics, union membership, beliefs, sex life or sexual orientation.
  5(1)(h): Bans live remote biometric identification by law enforcement in public places, with narrow exceptions that need authorisation.
  6: A system is high-risk if it is a regulated product, or its safety component, that needs third-party assessment, or if Annex III lists its use. Narrow or preparatory tasks can be exempt, but never where people are profiled.
  9: A high-risk system needs a documented process, run over its whole life, that finds, weighs and reduces foreseeable risks, with attention to children and other vulnerable groups.
  10: Data used to train, validate and test a high-risk system must be well governed, relevant and representative enough. It must be examined for bias, and any bias found must be addressed.
  11: A high-risk system needs technical documentation showing its compliance, written before release and kept current.
  12: A high-risk system must be able to log events automatically, so that its working can be traced.
  13: A high-risk system must be clear enough for deployers to interpret, and come with correct and complete instructions, including its limits.
  14: People must be able to oversee a high-risk system in earnest, which means understanding it, resisting over-reliance, overriding its output and stopping it.
  15: A high-risk system must stay suitably accurate, robust and secure, state its accuracy, and limit feedback loops that entrench bias.
  16: Providers of high-risk systems answer for meeting the requirements, and for quality management, records, conformity assessment, registration and corrections.
  17: Providers of high-risk systems must run a documented quality management system.
  19: Providers must keep the logs of a high-risk system that they control for six months or more, unless other law says otherwise.
  20: A provider with reason to think its high-risk system does not comply must at once fix, withdraw, disable or recall it, and tell those who distribute and deploy it.
  25: Whoever rebrands or substantially changes a high-risk system, or turns another system to a high-risk use, takes on a provider's duties.
  26: Deployers of high-risk systems must follow the instructions, assign competent human overseers, use suitable input data, monitor, keep logs, and tell the workers and other people affected.
  27: Public bodies, providers of public services, and deployers of credit scoring or life and health insurance pricing must assess the effect on fundamental rights before first using a high-risk system.
  43: A high-risk system must pass a conformity assessment, by internal control or through a notified body, depending on its kind.
  49: Most Annex III systems must be entered in the EU database before release, as must those that their provider judges exempt.
  50: People must be told when they deal with an AI or are exposed to emotion recognition. Synthetic content must carry a machine-readable mark, and deep fakes must be disclosed.
  50(1): A system that converses with people must let them know it is an AI, unless that is obvious.
  50(2): Providers must mark synthetic sound, pictures, video and text so that software can detect their origin.
  50(3): Deployers must tell people who are exposed to emotion recognition or biometric categorisation.
  50(4): Deployers must disclose deep fakes, and AI-written text on matters of public interest that no editor has reviewed and taken responsibility for.
  53: Providers of general-purpose models must document them, inform downstream builders, keep a copyright policy that honours opt-outs, and publish an outline of the training content.
  55: Providers of general-purpose models with systemic risk must also test them adversarially, reduce the risks, report serious incidents and secure the models.
  60: Trying a high-risk system on real people before release is allowed only under a testing plan and set conditions.
  61: People must give free and informed consent before they take part in a real-world test of a high-risk system.
  72: Providers must keep gathering and analysing data on how a high-risk system performs after release.
  73: Providers must promptly report serious incidents involving a high-risk system to the market surveillance authority.
  86: Someone significantly and adversely affected by a decision that rests on an Annex III system may ask the deployer to explain the system's part and the main grounds.
  99: Fines reach EUR 35 million or 7% of worldwide turnover for banned practices, and EUR 15 million or 3% for most other breaches.
  Annex III: Lists the high-risk uses, in biometrics, critical infrastructure, education, employment, essential services such as credit and insurance, policing, migration, justice and elections.
  Annex III(1): Remote biometric identification, biometric sorting by sensitive traits and emotion recognition are high-risk where they are allowed at all. Merely verifying a claimed identity is not.
  Annex III(3): Deciding admission, marking work, placing learners at a level and watching for cheating in tests are high-risk uses.
  Annex III(4): Recruiting, targeting job adverts, and deciding on promotion, dismissal, task allocation or performance are high-risk uses.
  Annex III(5)(a): Deciding, for a public authority, who gets essential benefits or health care is a high-risk use.
  Annex III(5)(b): Scoring an individual's credit is a high-risk use. Fraud detection is excepted.
  Annex III(5)(c): Assessing and pricing individuals' life or health insurance is a high-risk use.
  Annex III(5)(d): Sorting emergency calls, dispatching responders and triaging emergency patients are high-risk uses.
  Annex III(8): Helping judges decide cases, and addressing voters in order to sway a vote, are high-risk uses.
