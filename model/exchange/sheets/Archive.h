#pragma once

#include "model/lists/ListLimits.h"
#include "rules/base/Result.h"

#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace vaward::sheets {

/// The zip archive of an xlsx or ods file, read in memory.
class Archive
{
public:
    static Result<Archive> open(const QByteArray &bytes);

    bool has(const QString &part) const;
    /// Calls `visit` at each start of an element of the part. All parts together must keep within
    /// limits::unpackedBytes.
    Result<> walk(const QString &part, const std::function<Result<>(QXmlStreamReader &)> &visit);

private:
    Result<QByteArray> unpack(const QString &part);

    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    qint64 m_room = limits::unpackedBytes;
};

/// By its name without a namespace.
QString attributeOf(const QXmlStreamReader &xml, QStringView name);

} // namespace vaward::sheets
