import networkx as nx
import pytest
from typer.testing import CliRunner

from evaluator.cli.laws import app
from evaluator.core import InputError
from evaluator.laws import load_graph
from tests.test_laws import documented_policy


def laws(*arguments, status=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status
    return result.output


def test_the_instruments_are_listed():
    output = laws()
    assert all(law.name in output for law in load_graph().instruments.values())
    assert "not reviewed by lawyers" in output


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["show", "csl"], "Articles 1–81"),
        (["show", "个人信息保护法"], "PIPL, Article 24"),
        (["show", "GDPR", "Article", "22"], "automated-decision (inference)"),
        (["facts"], "practice.proxy"),
        (["check"], "13 instruments"),
        (["derive", "place.china", "practice.personal_pricing"], "PIPL, Article 24"),
        (["derive", "place.eu", "decision.credit", "event.erasure_request"], "Conflict between"),
        (["derive", "practice.personal_pricing"], "No place is stated"),
        (["cite", "Civil Code, Article 1032"], "outside the graph"),
    ],
)
def test_browsing(arguments, expected):
    assert expected in laws(*arguments)


def test_an_invented_article_fails_the_command():
    assert "GDPR, Article 150 does not exist" in laws("cite", "Article 150 GDPR", status=1)


@pytest.mark.parametrize(
    ("what", "message"), [("gdrp", 'Did you mean "gdpr"'), ("GDPR Article 99", "no summary")]
)
def test_what_cannot_be_shown_is_refused(what, message):
    with pytest.raises(InputError, match=message):
        laws("show", what)


def test_a_file_is_added_before_or_after_the_subcommand(tmp_path):
    policy = documented_policy(tmp_path)
    assert "ai-policy" in laws("--add", policy)
    assert laws("--add", policy, "check") == laws("check", "--add", policy)
    assert "Not checked against the text: AI Use Policy, Article 7" in laws(
        "check", "--add", policy
    )


def test_graphml_reads_back(tmp_path):
    laws("export", tmp_path / "laws.graphml")
    network, graph = nx.read_graphml(tmp_path / "laws.graphml"), load_graph()
    assert network.nodes["gdpr 22"]["text"] == graph.provisions["gdpr 22"].summary
    assert all("kind" in details for details in network.nodes.values())
    assert nx.has_path(network, "decision.credit", "ai-act 10")
    with pytest.raises(InputError, match="Choose another path"):
        laws("export", tmp_path)
