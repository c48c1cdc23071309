#include "rules/json/JsonText.h"

#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

namespace vaward::json {
namespace {

constexpr int lineWidth = 110;

tl::unexpected<Error> failureAt(const QByteArray &bytes, qsizetype offset, const QString &cause)
{
    const qsizetype line = bytes.first(std::clamp<qsizetype>(offset, 0, bytes.size())).count('\n') + 1;
    return failure(Tr::tr("line %1: %2").arg(QString::number(line), cause));
}

/// Qt keeps the last of two equal keys in silence.
Result<> checkKeysAndDepth(const QByteArray &bytes)
{
    std::vector<QSet<QByteArrayView>> open;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const char letter = bytes[at];
        if (letter == '"') {
            const qsizetype start = ++at;
            while (at < bytes.size() && bytes[at] != '"')
                at += bytes[at] == '\\' ? 2 : 1;
            lastString = QByteArrayView(bytes).sliced(start, std::min(at, bytes.size()) - start);
        } else if (letter == '{' || letter == '[') {
            open.emplace_back();
            if (std::ssize(open) > limits::jsonDepth)
                return failureAt(bytes, at, Tr::tr("nested more than %1 deep").arg(limits::jsonDepth));
        } else if ((letter == '}' || letter == ']') && !open.empty()) {
            open.pop_back();
        } else if (letter == ':' && !open.empty() && open.back().contains(lastString)) {
            return failureAt(bytes, at, Tr::tr("“%1” is given twice").arg(QString::fromUtf8(lastString)));
        } else if (letter == ':' && !open.empty()) {
            open.back().insert(lastString);
        }
    }
    return {};
}

QString causeOf(QJsonParseError::ParseError error)
{
    switch (error) {
    case QJsonParseError::IllegalUTF8String:
        return Tr::tr("the text is not in UTF-8; save the file in that encoding");
    case QJsonParseError::UnterminatedString:
        return Tr::tr("a text has no closing quotation mark, or the file is cut short");
    case QJsonParseError::GarbageAtEnd:
        return Tr::tr("there is more after the closing bracket");
    default:
        return Tr::tr(
            "this is not valid JSON: look for a missing or extra comma, bracket or quotation mark, or a file cut short");
    }
}

QByteArray asUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding || *encoding == QStringConverter::Utf8)
        return bytes;
    return QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

QStringList keysInReadingOrder(const QJsonObject &object)
{
    static const QStringList leading{"format", "version", "id",   "code",  "name", "title", "label",
                                     "kind",   "when",    "self", "enemy", "slot", "op",    "value"};
    QStringList keys = object.keys();
    std::ranges::stable_sort(keys, {}, [](const QString &key) { return size_t(leading.indexOf(key)); });
    return keys;
}

QByteArray printed(const QJsonValue &value, int indent)
{
    if (!value.isObject() && !value.isArray())
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    QByteArrayList parts;
    const QJsonObject object = value.toObject();
    for (const QString &key : keysInReadingOrder(object))
        parts.append(printed(key, 0) + ": " + printed(object[key], indent + 2));
    for (const auto &item : value.toArray())
        parts.append(printed(item, indent + 2));

    const char *brackets = value.isObject() ? "{}" : "[]";
    const QByteArray oneLine = parts.join(", ");
    if (indent + oneLine.size() < lineWidth && !oneLine.contains('\n'))
        return brackets[0] + oneLine + brackets[1];
    const QByteArray margin = '\n' + QByteArray(indent, ' ');
    return brackets[0] + margin + "  " + parts.join(',' + margin + "  ") + margin + brackets[1];
}

} // namespace

Result<QJsonObject> parse(const QByteArray &bytes)
{
    const QByteArray text = asUtf8(bytes);
    if (text.trimmed().isEmpty())
        return failure(Tr::tr("the file is empty"));
    const Result<> checked = checkKeysAndDepth(text);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError && error.error != QJsonParseError::DeepNesting)
        return failureAt(text, error.offset - 1, causeOf(error.error));
    if (!checked)
        return failure(checked.error());
    if (!document.isObject())
        return failureAt(text, 0, Tr::tr("expected an object, in { }"));
    return document.object();
}

QByteArray pretty(const QJsonObject &object)
{
    return printed(object, 0) + '\n';
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace vaward::json
