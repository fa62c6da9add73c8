import doctest

from common import ROOT, Test

import rollwise


class ManualTest(Test):
    def test_the_examples_print_what_is_shown(self):
        page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
        for text in (page, rollwise.__doc__):
            examples = doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)
            result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
            self.assertEqual(result.failed, 0)
            self.assertGreater(result.attempted, 0)
