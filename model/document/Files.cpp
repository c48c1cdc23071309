#include "model/document/Files.h"

#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace vaward {

Result<QByteArray> readFile(const QString &path)
{
    const auto refused = [&](const QString &cause) {
        return failure(Tr::tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), cause));
    };
    if (QFileInfo(path).isDir())
        return refused(Tr::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refused(file.errorString());
    QByteArray bytes;
    // A pipe has no size, so the limit is kept while reading too.
    while (file.size() <= limits::fileBytes && bytes.size() <= limits::fileBytes) {
        const QByteArray block = file.read(1 << 16);
        if (file.error() != QFile::NoError)
            return refused(file.errorString());
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    return refused(Tr::tr("it is larger than the limit of %1 MB").arg(limits::fileBytes >> 20));
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // commit() alone reports success after a short write.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return failure(Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

QString safeFileName(const QString &title)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\p{Cc}\p{Cf}])");
    static const QRegularExpression edges(R"(^[.\-\s]+|[.\s]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString name = QString(title).replace(unsafe, " ").simplified().left(200);
    while (name.toUtf8().size() > 200 || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    name.remove(edges);
    if (name.isEmpty())
        return Tr::tr("Untitled");
    return device.match(name).hasMatch() ? '_' + name : name;
}

} // namespace vaward
