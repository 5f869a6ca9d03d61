"""A script that sends itself a real SIGINT at the worst moment, and prints what came of it.

No clock is involved. The signal is sent from a function that numba's C code calls back.
Its arguments are one of `MOMENTS`, and an expression to evaluate.
"""

import signal
import sys

import pokerkit_lab as lab

MOMENTS = {  # the name of the function that is being called
    "returning": "_numba_unpickle",  # a kernel hands back an array
    "compiling": "_raw_object_cache_notify",  # LLVM hands over new machine code
    "loading": "_raw_object_cache_getbuffer",  # LLVM asks for machine code from the cache
}


def main(moment, expression):
    def press_ctrl_c(frame, event, _):
        if event == "call" and frame.f_code.co_name == MOMENTS[moment]:
            sys.setprofile(None)
            signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores SIGINT
    sys.setprofile(press_ctrl_c)
    try:
        eval(expression, {"lab": lab})
    except KeyboardInterrupt:
        print("interrupted")
    print(eval(expression, {"lab": lab}))


if __name__ == "__main__":
    main(*sys.argv[1:])
