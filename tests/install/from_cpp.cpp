// The public header, from C++.
#include "ai/hfsm.h"

int main() {
    const HfsmHost host{};
    VgDiagnostics diagnostics{};
    HfsmChart *chart = hfsm_chart_parse(R"({"layers": {"menu": {"children": {"Title": {}}}}})",
                                        "menu.json", &host, &diagnostics);
    if (chart) {
        puts(hfsm_chart_outline(chart)->states[1].path);
    }
    hfsm_chart_free(chart);
    vg_diagnostics_free(&diagnostics);
}
