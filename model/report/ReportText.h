#pragma once

#include "model/report/BattleReport.h"

#include <functional>

namespace vaward {

/// One page that needs no other file.
QString reportHtml(const BattleReport &report);

using ChartMarkup = std::function<QString(const MoraleChart &)>;

/// The page's body alone, for a viewer that has its own style and its own way to show the chart.
QString reportHtmlBody(const BattleReport &report, const ChartMarkup &chartMarkup);

/// The chart is a table of bars.
QString reportMarkdown(const BattleReport &report);

} // namespace vaward
