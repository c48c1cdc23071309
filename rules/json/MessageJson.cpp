#include "rules/json/Schema.h"

namespace vaward {

// A player's text is a string. Anything else is a list: the kind, the key, the count, then the arguments.

json::Names<Message::Kind> jsonNames(json::Of<Message::Kind>)
{
    using enum Message::Kind;
    return {{Phrase, "phrase"}, {FromRules, "rules"}, {List, "list"}, {Distance, "distance"}};
}

void fromJson(const json::Node &node, Message &message)
{
    if (node.value().isString()) {
        message = Message::verbatim(node.toString());
        return;
    }
    const QJsonArray parts = node.toArray();
    const auto part = [&](qsizetype index) { return json::Node(parts.at(index), node, index); };
    json::readValue(part(0), message.kind);
    message.key = part(1).toString();
    message.count = parts.size() > 2 ? part(2).toInt() : -1;
    for (qsizetype index = 3; index < parts.size(); ++index)
        fromJson(part(index), message.arguments.emplace_back());
}

QJsonValue toJson(const Message &message, RulesPool *)
{
    if (message.kind == Message::Kind::Verbatim)
        return message.key;
    QJsonArray parts{json::nameOf(message.kind), message.key};
    if (message.count >= 0 || !message.arguments.isEmpty())
        parts.append(message.count);
    for (const Message &argument : message.arguments)
        parts.append(toJson(argument, nullptr));
    return parts;
}

} // namespace vaward
