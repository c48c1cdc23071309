#include "model/exchange/TextDecoding.h"

#include "rules/base/Tr.h"

#include <QStringDecoder>

namespace vaward {
namespace {

/// With no byte order mark, UTF-16 shows by the zeros in every other byte.
std::optional<QStringConverter::Encoding> encodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 200);
    qsizetype zeros[2] = {};
    for (qsizetype at = 0; at < 2 * pairs; ++at)
        zeros[at % 2] += bytes[at] == 0;
    if (2 * zeros[1] > pairs)
        return QStringConverter::Utf16LE;
    return 2 * zeros[0] > pairs ? std::optional(QStringConverter::Utf16BE) : std::nullopt;
}

/// Qt has this encoding only where it was built with ICU.
QString fromWindows1252(const QByteArray &bytes)
{
    constexpr QStringView upper = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = upper[letter.unicode() - 0x80];
    }
    return text;
}

} // namespace

bool isUnicode(const QByteArray &bytes)
{
    return encodingOf(bytes) || bytes.isValidUtf8();
}

Result<QString> decodedText(const QByteArray &bytes)
{
    QStringDecoder decoder(encodingOf(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = isUnicode(bytes) ? decoder(bytes) : fromWindows1252(bytes);
    while (text.endsWith(QChar(0)) || text.endsWith(QChar(0x1a)))
        text.chop(1);
    if (text.contains(QChar(0)))
        return failure(Tr::tr("It is no text, spreadsheet or Vaward file."));
    return text;
}

} // namespace vaward
