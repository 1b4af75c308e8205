"""`evaluator laws`: browse, query, check and export the knowledge graph."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluator.cli.terminal import say, show_table
from evaluator.core import InputError

if TYPE_CHECKING:
    from evaluator.laws import Graph, Instrument, Provision

CAVEAT = "Model-written and not reviewed by lawyers. Not legal advice."

app = typer.Typer(help="Browse, query and check the knowledge graph of laws.")

Added = Annotated[
    list[Path] | None,
    typer.Option("--add", metavar="FILE", help="Your own instrument or policy. Repeatable."),
]


def _graph(context: typer.Context, added: list[Path] | None) -> "Graph":
    """`--add` may stand before the subcommand or after it."""
    from evaluator.laws import load_graph

    return load_graph([*context.meta.get("laws.added", []), *(added or [])])


@app.callback(invoke_without_command=True)
def laws(context: typer.Context, added: Added = None) -> None:
    if context.invoked_subcommand:
        context.meta["laws.added"] = added or []
        return
    rows = [
        (law.id, law.name, law.title_zh, law.versions[-1].in_force, len(law.provisions))
        for law in _graph(context, added).instruments.values()
    ]
    show_table("Instruments", ["Id", "Name", "Chinese title", "In force", "Provisions"], rows, 4)
    say(f"\n{CAVEAT}", "dim")


@app.command()
def show(
    context: typer.Context,
    what: Annotated[list[str], typer.Argument(help="An id, a name or a citation.")],
    added: Added = None,
) -> None:
    """Show an instrument, or the provisions of a citation such as "GDPR, Article 22"."""
    from evaluator.files import suggestion
    from evaluator.laws import find_citations, provisions_for

    graph, text = _graph(context, added), " ".join(what)
    citations = [citation for citation in find_citations(text, graph) if citation.instrument]
    if text in graph.instruments:
        _show_instrument(graph.instruments[text])
    elif not citations:
        hint = suggestion(text, list(graph.instruments)) or " `evaluator laws` lists them."
        raise InputError(f'"{text}" names no instrument in the graph.{hint}')
    elif not any(citation.articles for citation in citations):
        for instrument in dict.fromkeys(str(citation.instrument) for citation in citations):
            _show_instrument(graph.instruments[instrument])
    elif provisions := provisions_for([text], graph):
        for provision in provisions:
            _show_provision(provision)
            for rule in graph.rules.values():
                if provision in rule.provisions:
                    say(f"  {rule.id} ({rule.stage}): {rule.requirement}")
    else:
        raise InputError(
            f'The graph has no summary of "{text}". '
            f"`evaluator laws show {citations[0].instrument}` lists those it has."
        )
    say(f"\n{CAVEAT}", "dim")


@app.command()
def facts(context: typer.Context, added: Added = None) -> None:
    """List the facts that describe a scenario, and the risks that rules detect."""
    graph = _graph(context, added)
    show_table("Facts", ["Id", "Meaning"], graph.facts.items(), 2)
    show_table("Risks", ["Id", "Title"], [(r.id, r.title) for r in graph.risks.values()], 2)


@app.command()
def derive(
    context: typer.Context,
    stated: Annotated[list[str], typer.Argument(metavar="FACT...", help="Such as place.eu.")],
    added: Added = None,
) -> None:
    """Derive a scenario's risks, with the chain of rules that leads to each."""
    from evaluator import laws

    derivation = laws.derive(stated, _graph(context, added))
    for risk in derivation.risks:
        say(f"\n{risk.title} ({risk.id})", "bold")
        chains = [chain for chain in derivation.chains if chain.risk == risk]
        for step in dict.fromkeys(step for chain in chains for step in chain.steps):
            grounds = "; ".join(provision.citation for provision in step.provisions)
            say(f"  {' + '.join(step.because)} → {step.rule.then}  {grounds}".rstrip())
        for chain in chains:
            say(f"  Required: {chain.requirement}")
    for conflict in derivation.conflicts:
        say(f"\nConflict between {' and '.join(conflict.between)}", "bold")
        say(f"  {conflict.resolution}")
    if not derivation.risks:
        say("No rule finds a risk in these facts.")
    if not any(fact.startswith("place.") for fact in stated):
        say("No place is stated, so no bundled law applies. Add place.eu or place.china.")
    say(f"\n{CAVEAT}", "dim")


@app.command()
def cite(
    context: typer.Context,
    text: Annotated[str, typer.Argument(help="Text in English or Chinese.")],
    added: Added = None,
) -> None:
    """List the laws and articles that a text cites. Exit with 1 if an article does not exist."""
    from evaluator.laws import check_citations, find_citations

    graph = _graph(context, added)
    rows = [
        (citation.name, citation.instrument or "outside the graph", ", ".join(citation.pinpoints))
        for citation in find_citations(text, graph)
    ]
    show_table("Citations", ["As written", "Instrument", "Articles"], rows, 3)
    invalid = check_citations(text, (), graph).invalid
    for article in invalid:
        say(f"{article} does not exist.", "red")
    raise typer.Exit(1 if invalid else 0)


@app.command()
def check(context: typer.Context, added: Added = None) -> None:
    """Validate the graph with any files of your own, and count what it holds."""
    graph = _graph(context, added)
    say(
        f"The graph is valid: {len(graph.instruments)} instruments, "
        f"{len(graph.provisions)} provisions, {len(graph.facts)} facts, {len(graph.risks)} risks, "
        f"{len(graph.rules)} rules and {len(graph.conflicts)} conflicts."
    )
    for provision in graph.provisions.values():
        if not provision.checked:
            say(f"Not checked against the text: {provision.citation}")


@app.command()
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Such as laws.graphml.")],
    added: Added = None,
) -> None:
    """Write the graph as GraphML."""
    from evaluator.laws.graphml import write_graphml

    graph = _graph(context, added)
    try:
        write_graphml(graph, file)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}. Choose another path.") from error
    say(f"Wrote {file}")


def _show_instrument(law: "Instrument") -> None:
    say(f"{law.title} {law.title_zh}".rstrip(), "bold")
    for line in filter(None, (law.address, law.note)):
        say(line)
    for version in law.versions:
        inserted = f" and {', '.join(version.inserted)}" if version.inserted else ""
        say(f"{version.name}: from {version.in_force}, Articles 1–{version.articles}{inserted}")
    for provision in law.provisions.values():
        _show_provision(provision)


def _show_provision(provision: "Provision") -> None:
    mark = "" if provision.checked else " (not checked against the text)"
    say(f"\n{provision.citation}{mark}", "bold")
    say(provision.summary)
