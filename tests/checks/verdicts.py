"""Prints figures beside their targets."""


class Verdicts:
    def __init__(self):
        self.missed = 0

    def report(self, name, figure, detail="", least=None, most=None):
        is_met = (least is None or figure >= least) and (most is None or figure <= most)
        self.missed += not is_met
        bounds = [f"{sign} {n:g}" for sign, n in ((">=", least), ("<=", most)) if n is not None]
        mark = "ok    " if is_met else "MISSED"
        print(f"{mark} {name:58}{figure:9.3g}  {', '.join(bounds):14} {detail}", flush=True)
