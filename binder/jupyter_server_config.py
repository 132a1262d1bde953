"""Settings for Voilà inside Jupyter Server, on Binder and on JupyterHub."""

import os

from shutbox_widgets.hosts.pages.cells import UNUSED_EXTENSIONS
from shutbox_widgets.hosts.processes import ONE_THREAD

c = get_config()  # noqa: F821


def set_xsrf_cookie(handler, **_):
    """Without this cookie a page's goodbye is refused, and each refresh leaks a kernel."""
    _ = handler.xsrf_token


# Our template comes with the package. Voilà's own asks a CDN for its icons.
c.VoilaConfiguration.template = "shutbox"
c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
c.VoilaConfiguration.extension_denylist = list(UNUSED_EXTENSIONS)
# With the default wait of 4 s, a busy machine drops outputs and serves a blank page.
c.VoilaExecutor.iopub_timeout = 60

# For a tablet that leaves without a goodbye. A hub spares the kernel of an open page; Binder
# ends an idle session even then, by settings of its own.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
c.ServerApp.tornado_settings = {"compress_response": True}
# numpy would otherwise start a thread for each of the host's cores, in every kernel.
os.environ.update({**ONE_THREAD, **os.environ})

# JupyterLab would otherwise ask the internet for news, updates and extensions.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
