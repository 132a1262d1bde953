"""What still pictures add to each listed widget: `python -m benchmarks.stills`.

Making a widget draws nothing. Showing it does, unless its page is served. Each figure is the
least processor time of 15 runs, with no kernel, so sending the output is not counted.
"""

import time
from timeit import repeat

import shutbox_widgets as sb
from tests.widgets.listed import LISTED


def least_ms(action):
    return 1000 * min(repeat(action, timer=time.process_time, number=1, repeat=15))


if __name__ == "__main__":
    print(f"{'':20} make ms  show ms  picture kB")
    for name, code in LISTED.items():
        make = eval(f"lambda: {code}", {"sb": sb})
        show = make()._repr_mimebundle_
        size = len(show()[0]["image/svg+xml"]) / 1000
        print(f"{name:20} {least_ms(make):7.2f} {least_ms(show):8.2f} {size:11.1f}")
