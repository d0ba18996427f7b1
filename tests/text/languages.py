"""The real catalogues, with plural forms from Node's Intl."""

import json
import subprocess
from functools import cache

from tests.support.fakes import Grammar
from tests.support.samples import ENGLISH
from war.text.translator import Translator
from war.tools import runtime
from war.tools.build.catalogues import LOCALES

FILES = {path.stem.replace("_", "-"): path for path in sorted(LOCALES.glob("*.json"))}
CATALOGUES = {code: json.loads(path.read_text("utf-8")) for code, path in FILES.items()}
# Enough to meet every plural form of every language.
COUNTS = [*range(1001), 1.5, 1_000_000, 2_000_000]
_SELECT = """
const [codes, counts] = JSON.parse(require("fs").readFileSync(0));
const forms = (rules) => counts.map((count) => rules.select(count));
console.log(JSON.stringify(codes.map((code) => forms(new Intl.PluralRules(code)))));
"""


@cache
def plural_forms():
    """By language, the form that each of COUNTS takes."""
    command = [runtime.find_program("node"), "--eval", _SELECT.replace("\n", " ")]
    asked = json.dumps([list(FILES), COUNTS])
    run = subprocess.run(command, input=asked, capture_output=True, text=True, check=True)
    answers = zip(FILES, json.loads(run.stdout), strict=True)
    return {code: dict(zip(COUNTS, forms, strict=True)) for code, forms in answers}


class GrammarOf(Grammar):
    """Lists have commas alone, so that any English word in a sentence is a fault."""

    def __init__(self, code):
        self.plural = plural_forms()[code].__getitem__

    def listed(self, items):
        return ", ".join(items)


def words_in(code):
    return Translator(code, CATALOGUES[code], ENGLISH, GrammarOf(code))
