"""Assembles the whole static site in memory. The same source always gives the same bytes."""

from war.tools.build.assets import Files
from war.tools.build.branding import apply_brand, describe, name_storage, style_of
from war.tools.build.bundles import make_bundle
from war.tools.build.languages import add_languages
from war.tools.build.page import Page, source_text
from war.tools.build.release import NOTICES, PAGE, WORKER, as_release
from war.tools.kit.publisher import Publisher


def build_site(
    runtime_name: str,
    offline: bool = True,
    publisher: Publisher | None = None,
    is_precompressed: bool = False,
) -> Files:
    """Every file of the site, by path. Only an `offline` site has a service worker."""
    publisher = publisher or Publisher()
    page = Page()
    page.join_styles_and_scripts(style_of(publisher.brand))
    for script in publisher.scripts:
        page.add_publishers_script(script)
    page.set_runtime(make_bundle(runtime_name, is_precompressed), WORKER if offline else "")
    page.add_qr_library()
    page.inline_art()
    apply_brand(page, publisher.brand)
    page.gather_static_files()
    # Words come last, so that nothing in them is taken for a file's name.
    english = add_languages(page, publisher.brand)
    online_only = describe(page, english, publisher.url, publisher.brand)
    if publisher.storage_name:
        name_storage(page, publisher.storage_name)
    files = {**page.assets, PAGE: page.markup.encode(), NOTICES: _notices().encode()}
    return files | as_release(page.markup, page.assets, online_only) if offline else files


def _notices() -> str:
    names = ("README", "ISC", "Apache-2.0", "MPL-2.0", "Python", "OFL")
    texts = [source_text("LICENSE"), *(source_text(f"static/notices/{name}.txt") for name in names)]
    return f"\n{'=' * 79}\n\n".join(texts)
