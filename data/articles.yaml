# Model-written summaries of Regulation (EU) 2024/1689 as first published, without later amendments.
# They are not the legal text and not legal advice. Numbers in brackets are the article's paragraphs.
"9":
  title: Risk management system
  summary: >-
    (1) The provider must set up, run, record and keep up risk management for the system.
    (2) It repeats over the system's whole life, with regular reviews: find known and foreseeable
    threats to people's health, safety or basic rights; weigh them under intended use and foreseeable
    misuse; weigh further risks that post-market data reveal; adopt targeted measures.
    (3) Only risks that design or good technical information can reasonably lessen count.
    (4) Measures must allow for how the high-risk requirements interact, and balance them.
    (5) The risk that remains must be judged acceptable, hazard by hazard and in total. Design risks
    out where feasible, control the rest, and inform and where fitting train deployers, allowing for
    their skills and setting.
    (6) Tests must guide the choice of measures and show consistent, compliant performance.
    (7) Real-world trials are allowed under Article 60.
    (8) Testing happens during development and always before release, against metrics and
    probabilistic thresholds fixed beforehand.
    (9) The provider must consider likely harm to under-18s and, where fitting, other vulnerable
    people.
    (10) This work may be merged with risk procedures that other EU law requires.
"10":
  title: Data and data governance
  summary: >-
    (1) Data used to train, validate and test a model must meet these standards.
    (2) Governance must suit the purpose and cover: design decisions; how and where data were
    gathered, and why personal data were first collected; preparation such as labelling and
    cleaning; assumptions about what the data measure; whether enough suitable data exist; a search
    for biases that threaten health, safety or rights or would discriminate, especially where
    outputs feed later inputs; steps against those biases; and gaps, with remedies.
    (3) The data, singly or together, must be relevant, representative enough, as correct and
    complete as possible, and statistically fitting for the people affected.
    (4) They must reflect the place, context, behaviour and function of intended use.
    (5) Special-category personal data may be used against bias only when strictly needed, and only
    if: other data, even synthetic or anonymised, would not do; reuse is technically limited, with
    current protections including pseudonymisation; access is authorised, confidential and recorded;
    no other party gets them; they are erased when the bias is fixed or retention ends, if sooner;
    and processing records explain the need.
    (6) Where no model is trained, only test data are covered.
"11":
  title: Technical documentation
  summary: >-
    (1) The provider must write the technical documentation before the system is sold or first used,
    and keep it current. It must show how the system meets the high-risk requirements, clearly and
    fully enough for national authorities and notified bodies to check. It must hold at least what
    Annex IV lists: a general description; how the system was developed, including its design, data
    and tests; its capabilities, limits and controls; why its metrics fit; its risk management;
    changes over its life; the standards applied; the declaration of conformity; and the plan for
    monitoring after release. Small and medium-sized firms, start-ups among them, may give this in
    simpler form, but must then use the Commission's form, which notified bodies have to accept.
    (2) If the system belongs to a product under the EU product laws in Annex I, Section A, one
    combined file must hold both this information and what those laws ask for.
    (3) The Commission may update Annex IV by delegated act as technology moves on.
"12":
  title: Record-keeping
  summary: >-
    (1) The system must be technically able to log events by itself, for as long as it exists.
    (2) The logs must make its workings traceable to a degree that suits its purpose. They must be
    able to capture events that serve three ends: spotting situations in which the system may
    endanger health, safety or fundamental rights (Article 79(1)) or may have been substantially
    modified; supporting the provider's monitoring after release (Article 72); and letting deployers
    watch over the system as it runs (Article 26(5)).
    (3) Remote biometric identification systems (Annex III, point 1(a)) must log at least four more
    things: the date and time at which every use began and ended; which reference database the input
    was compared with; the input that produced a match; and who the people were that checked the
    result under Article 14(5). This list does not bind other kinds of high-risk system.
"13":
  title: Transparency and information for deployers
  summary: >-
    (1) The system must be built to work openly enough that deployers can make sense of its output
    and use it properly, and that provider and deployer can each meet their duties.
    (2) It must come with instructions, digital or not, that are brief, whole, accurate and clear,
    and that deployers can reach and understand.
    (3) The instructions must give at least: who the provider and any authorised representative are,
    and how to reach them; the system's purpose, abilities and limits; its tested and expected
    accuracy, with metrics, robustness and cybersecurity, and what may affect them; circumstances of
    intended use or foreseeable misuse that endanger health, safety or rights; changes planned at
    the first conformity assessment; the human oversight measures, including aids to reading
    outputs; and the computing and hardware needs, expected life, and upkeep and updates with their
    frequency. Where they apply, the instructions must also cover means of explaining and
    interpreting outputs, performance for particular people or groups, input specifications and
    facts about the data sets, and how to gather, keep and read the logs.
"14":
  title: Human oversight
  summary: >-
    (1) The system and its interface must let people supervise it effectively while it runs.
    (2) Supervision is there to avert or shrink harm to people's health, safety or basic rights, from
    intended use or foreseeable misuse, above all those that other safeguards leave.
    (3) Measures must match the risks, the system's autonomy and its setting. Before release, the
    provider builds them in where feasible, specifies them for the deployer to apply, or both.
    (4) So far as is fitting and proportionate, supervisors must be able to: grasp what the system
    can and cannot do, and notice and handle faults and oddities; stay alert to the pull of trusting
    it too much (automation bias); read its output correctly; choose in any case not to use it, or
    to ignore, overrule or undo its output; and step in or halt it safely, by a stop button or the
    like.
    (5) With remote biometric identification, the deployer may act on a match only after two or more
    competent, trained and authorised people have each confirmed it. This lapses in policing,
    migration, border control and asylum where EU or national law deems it disproportionate.
"15":
  title: Accuracy, robustness and cybersecurity
  summary: >-
    (1) The system must be built to be suitably accurate, robust and secure, and to stay so over its
    whole life.
    (2) The Commission, with measurement bodies and others, is to promote benchmarks and ways of
    measuring these qualities.
    (3) The instructions must state how accurate the system is, and by which metrics.
    (4) Through technical and organisational means, it must withstand, as well as it can, errors,
    faults and inconsistencies in itself or its surroundings, especially those that come from
    dealing with people or other systems. Redundancy, such as backups or fail-safe plans, is one
    way. A system that keeps learning after release must be built so that biased outputs feed its
    later inputs as little as possible, and such feedback loops must be mitigated.
    (5) It must resist outsiders who exploit weaknesses to change its use, results or performance.
    Defences must fit the circumstances and risks. Where fitting, they must stop, spot, answer,
    resolve and contain attacks peculiar to AI: poisoned training data, poisoned pre-trained
    components, inputs crafted to cause mistakes, attacks on confidentiality, and flaws in the model.
