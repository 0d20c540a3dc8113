import pytest

from cornerman.site.styles import trimmed


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".a{x:1}.b{x:2}.a.b,.a>p{x:3}", ".a{x:1}.a>p{x:3}"),
        ("@media (min-width:7.5em){.b{x:1}.a{x:2}}", "@media (min-width:7.5em){.a{x:2}}"),
        ('.a:not(.b),:is(.a,.b),[href$=".b"]{x:1}', None),
        ('@charset "UTF-8";@keyframes k{0%{x:0}12.5%{x:1}}@page{margin:1mm}', None),
        ('.b:after{content:"}"}.a:after{content:"{"}', '.a:after{content:"{"}'),
        (
            ":root{--md-i:url('a;b');--md-j:url('c')}.a{x:var(--md-j)}.b{x:var(--md-i)}",
            ":root{--md-j:url('c')}.a{x:var(--md-j)}",
        ),
    ],
)
def test_only_what_cannot_match_is_cut(css, kept):
    assert trimmed(css, {"a"}) == (kept or css)
