#pragma once

#include "forms/paper/layout/PageWriter.h"
#include "model/report/BattleReport.h"

namespace vaward {

paper::Pages reportPages(const BattleReport &report, paper::PaperSize size);

} // namespace vaward
