#include "forms/army/Portrait.h"

#include "model/document/Files.h"
#include "rules/base/Tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace vaward {
namespace {

/// A fresh image of the same pixels. Saving the original would carry a photograph's own texts into every
/// export.
QImage withoutMetadata(const QImage &image)
{
    const QImage plain =
        image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    return QImage(plain.constBits(), plain.width(), plain.height(), plain.bytesPerLine(), plain.format())
        .copy();
}

QByteArray encodedPortrait(const QImage &image)
{
    constexpr int jpegQuality = 85;
    QBuffer buffer;
    if (image.hasAlphaChannel() || !image.save(&buffer, "JPEG", jpegQuality))
        image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

Result<QString> importPortrait(const QString &path)
{
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(bytes.error());
    const QString name = QFileInfo(path).fileName();
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    reader.setAllocationLimit(portraitSourceMegapixels * 4);

    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > portraitSourceMegapixels * 1'000'000LL) {
        return failure(Tr::tr("%1 is %2 × %3 pixels; a portrait can have at most %4 megapixels.")
                           .arg(name, QString::number(size.width()), QString::number(size.height()),
                                QString::number(portraitSourceMegapixels)));
    }
    QImage image = reader.read();
    if (image.isNull())
        return failure(Tr::tr("%1 is not a picture that Vaward can read. Use a PNG or JPEG file.").arg(name));
    if (std::max(image.width(), image.height()) > portraitPixels) {
        const QSize smaller = image.size().scaled(portraitPixels, portraitPixels, Qt::KeepAspectRatio);
        image = image.scaled(smaller.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return QString::fromLatin1(encodedPortrait(withoutMetadata(image)).toBase64());
}

} // namespace vaward
