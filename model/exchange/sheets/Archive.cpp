#include "model/exchange/sheets/Archive.h"

#include "rules/base/Tr.h"

#include <zip.h>

namespace vaward::sheets {
namespace {

tl::unexpected<Error> damaged(const QString &cause)
{
    return failure(Tr::tr("The spreadsheet is damaged or protected by a password (%1).").arg(cause));
}

} // namespace

Result<Archive> Archive::open(const QByteArray &bytes)
{
    Archive archive;
    archive.m_bytes = bytes;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        zip_source_buffer_create(archive.m_bytes.constData(), zip_uint64_t(bytes.size()), 0, &error);
    zip_t *opened = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!opened) {
        zip_source_free(source);
        return damaged(cause);
    }
    archive.m_zip.reset(opened, zip_discard);
    return archive;
}

bool Archive::has(const QString &part) const
{
    return zip_name_locate(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

Result<QByteArray> Archive::unpack(const QString &part)
{
    zip_stat_t facts;
    if (zip_stat(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &facts) != 0)
        return damaged(Tr::tr("%1 is missing").arg(part));
    if (facts.size > zip_uint64_t(m_room))
        return failure(Tr::tr("Unpacked, the spreadsheet is larger than the limit of %1 MB.")
                           .arg(limits::unpackedBytes >> 20));
    m_room -= qint64(facts.size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_zip.get(), facts.index, 0), zip_fclose);
    // Asking for a byte more makes libzip check the sum, and shows a size that lies.
    QByteArray bytes(qsizetype(facts.size) + 1, 0);
    char more = 0;
    if (!file || zip_fread(file.get(), bytes.data(), facts.size + 1) != zip_int64_t(facts.size)
        || zip_fread(file.get(), &more, 1) != 0)
        return damaged(part);
    bytes.chop(1);
    return bytes;
}

Result<> Archive::walk(const QString &part, const std::function<Result<>(QXmlStreamReader &)> &visit)
{
    const Result<QByteArray> bytes = unpack(part);
    if (!bytes)
        return failure(bytes.error());
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        // No spreadsheet has a DTD, and its entities could grow without end.
        if (xml.readNext() == QXmlStreamReader::DTD)
            return damaged(part);
        if (const Result<> visited = xml.isStartElement() ? visit(xml) : Result<>(); !visited)
            return visited;
    }
    if (xml.hasError())
        return damaged(part + ": " + xml.errorString());
    return {};
}

QString attributeOf(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace vaward::sheets
