"""PyScript, less the parts that the game never uses. static/notices/README.txt lists them too."""

import json
from pathlib import Path

from war.tools.build.patch import Patch, patched

# Against the minified core. Each cut takes the uses of what it removes with it.
_CUTS: dict[str, list[Patch]] = {
    "workers": [
        ("var as=(…const is=", 'var as=()=>()=>{throw Error("This build has no workers")};'),
        ("let ie=0;…jt=new WeakMap", "const "),
        ("let wn=0;…const{parse:Jr}", ""),
    ],
    "storage in IndexedDB, and folders on the device": [
        ("const{assign:p}=Object…const g={object", "const y=null,h=null;"),
        (",n.storage=…),e.registerJsModule(t,n)", ""),
        ("async function Ot(…zt=ae(", "const "),
        ("const Zs=…const ao=", "const so={},oo={};"),
    ],
    "packages and archives": [
        ("var Pt=…const Tt=", ""),
        ("const f=Gt.bind(…registerJSModule:", "return await St(this,zt,p,t,s),p},"),
        (",c=xt(t,r);…return Q(i,t,n)}}", ";"),
        ("async function Gt(…const Kt=", ""),
        ("let Zt,en;…nn=ae(", "const "),
        (
            "let{packages:a,index_urls:i}=n;…const{stderr:u",
            'const p={indexURL:s.slice(0,s.lastIndexOf("/"))};',
        ),
        ("const y=an.bind(_);…registerJSModule:", "return await St(this,nn,_,n,o),_},"),
        ("async function an(…const cn=", ""),
    ],
    # This ran an XPath query for every element that the game added.
    "the watch on the page for more scripts and for py-click attributes": [
        ("if(!Ms){…var Fs=", ""),
        ("n||As(document),", ""),
    ],
    "running a script as a coroutine": [("X=e=>/^(?:false…,Y=!globalThis", "X=()=>!0")],
    "plugins": [("var Ns={…const Is=", "var Ns={};")],
    "the Python package, which was written out and compiled at each start": [
        ("const{entries:yo}=Object…vo=e=>", 'const Ao="",bo="",'),
        ("new Ro([xo])", "new Ro"),
    ],
}


def core_script(folder: Path) -> str:
    (path,) = (folder / "dist").glob("core-*.js")
    cuts = [patch for patches in _CUTS.values() for patch in patches]
    return patched(path.read_text("utf-8"), path.name, cuts).partition("//# sourceMappingURL")[0]


def python_package(folder: Path) -> dict[str, str]:
    """`pyscript.ffi`, to be sent with the game's own modules."""
    script = (folder / "src" / "stdlib" / "pyscript.js").read_text("utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {"pyscript/__init__.py": "", "pyscript/ffi.py": package["ffi.py"]}
