#pragma once

#include "model/army/Findings.h"
#include "model/lists/Reading.h"

#include <QJsonObject>

namespace vaward {

/// What `check --json` prints.
QJsonObject checkJson(const Reading &reading);

/// The army's own findings, and those that come of how the document at `place` was listed.
QList<Finding> findingsAsRead(const Army &army, const Reading &reading, qsizetype place);

} // namespace vaward
