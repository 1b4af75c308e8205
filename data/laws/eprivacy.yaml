# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: eprivacy
name: ePrivacy Directive
title: Directive on Privacy and Electronic Communications
title_zh: 电子隐私指令
address: https://eur-lex.europa.eu/eli/dir/2002/58/oj
note: A directive, so it binds firms through each member state's own law.
applies_when: [place.eu]
aliases:
  - "{ePrivacy|e-Privacy} {Directive|}"
  - "{Directive|} 2002/58 {EC|}"
  - Privacy and Electronic Communications Directive
  - Cookie Directive
  - "{隐私与电子通信|隐私和电子通信|电子通信隐私}指令"
versions:
  - {name: Directive 2002/58/EC, in_force: 2002-07-31, articles: 21}
  - {name: As amended in 2009, in_force: 2009-12-19, articles: 21, inserted: [14a, 15a]}
provisions:
  4: Providers of public communications services must secure them, and report data breaches to the regulator and, where harm is likely, to the people affected.
  5: Communications are confidential. Listening in on them or storing them needs the users' consent or legal authority, and so does placing or reading information on a user's device.
  5(1): Nobody but the users may listen to, record or monitor a communication or its traffic data without their consent or legal authority.
  5(3): Storing or reading anything on a user's device, as cookies and trackers do, needs informed consent unless it is strictly needed to carry a message or give a service the user asked for.
  6: Communications providers must erase or anonymise traffic data once transmission and billing no longer need it. Using it for marketing takes prior consent.
  9: Location data from a communications network may be used only in anonymous form or with informed consent, which the user can withdraw.
  13: Marketing by automated call, fax or electronic mail needs prior consent, except for a seller's similar products with an easy opt-out. The sender must never be disguised.
