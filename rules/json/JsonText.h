#pragma once

#include "rules/base/Result.h"

#include <QJsonObject>

namespace vaward::json {

/// Reads an object in UTF-8 or UTF-16. Bad syntax, a repeated key and deep nesting are refused with the line.
Result<QJsonObject> parse(const QByteArray &bytes);

/// For people to read and edit: names first, and whatever fits on one line.
QByteArray pretty(const QJsonObject &object);

QByteArray compact(const QJsonObject &object);

} // namespace vaward::json
