#include "rules/base/Message.h"

#include "rules/base/Tr.h"

#include <QCoreApplication>

namespace vaward {
namespace {

QString withArguments(const QString &pattern, const QStringList &arguments)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int place = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (place >= 1 && place <= arguments.size()) {
            text += arguments[place - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace

QString RuleText::shown() const
{
    return source.isEmpty() ? source : QCoreApplication::translate("Rules", source.toUtf8().constData());
}

Message Message::tr(const char *phrase, const char *, int count)
{
    return {.kind = Kind::Phrase, .key = QString::fromUtf8(phrase), .count = count};
}

Message Message::verbatim(const QString &text)
{
    return {.key = text};
}

Message Message::of(const RuleText &text)
{
    return {.kind = Kind::FromRules, .key = text.source};
}

Message Message::list(const QList<Message> &parts, const QString &separator)
{
    return parts.isEmpty() ? Message{} : Message{.kind = Kind::List, .key = separator, .arguments = parts};
}

Message Message::arg(const Message &argument) const
{
    Message filled = *this;
    filled.arguments.append(argument);
    return filled;
}

QString Message::shown() const
{
    switch (kind) {
    case Kind::Verbatim:
        break;
    case Kind::FromRules:
        return RuleText{key}.shown();
    case Kind::List:
        return vaward::shown(arguments).join(key == ": " ? colon() : key);
    case Kind::Distance:
        return arguments.value(0).shown();
    case Kind::Phrase:
        return withArguments(
            QCoreApplication::translate("vaward::Message", key.toUtf8().constData(), nullptr, count),
            vaward::shown(arguments));
    }
    return key;
}

bool Message::operator==(const Message &other) const
{
    return kind == other.kind && key == other.key && count == other.count
           && std::equal(arguments.begin(), arguments.end(), other.arguments.begin(), other.arguments.end());
}

QStringList shown(const QList<Message> &messages)
{
    QStringList texts;
    for (const Message &message : messages)
        texts.append(message.shown());
    return texts;
}

} // namespace vaward
