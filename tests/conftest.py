import gc

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The collector would go over every test and module again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption(
        "--runtime",
        choices=("pyodide", "micropython"),
        default="micropython",
        help="where browser tests run, unless they are marked both_runtimes",
    )
