#include "rules/set/BuiltInRules.h"

#include "rules/json/JsonText.h"
#include "rules/set/RuleSetFile.h"

#include <QFile>
#include <QJsonArray>

#include <mutex>

namespace vaward {
namespace {

QByteArray ruleResource(const QString &name)
{
    QFile file(":/rules/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is missing from this build", qPrintable(file.fileName()));
    return file.readAll();
}

} // namespace

const QList<DocumentId> &builtInRuleIds()
{
    static const QList<DocumentId> ids = [] {
        QList<DocumentId> listed;
        for (const QByteArray &line : ruleResource("order.txt").simplified().split(' '))
            listed.append(DocumentId(QString::fromUtf8(line)));
        return listed;
    }();
    return ids;
}

std::optional<SharedRules> builtInRules(const DocumentId &id)
{
    if (!builtInRuleIds().contains(id))
        return std::nullopt;
    static std::mutex guard;
    static QMap<DocumentId, SharedRules> loaded;
    const std::lock_guard lock(guard);
    if (!loaded.contains(id)) {
        const Result<RuleSet> rules =
            json::parse(ruleResource(id.text() + ".json")).and_then(ruleSetFromJson);
        if (!rules)
            qFatal("%s: %s", qPrintable(id.text()), qPrintable(rules.error().message));
        loaded.insert(id, SharedRules(*rules));
    }
    return loaded.value(id);
}

const QHash<QString, Passage> &replacedTexts()
{
    static const QHash<QString, Passage> texts = [] {
        QHash<QString, Passage> read;
        const QJsonArray entries =
            json::parse(ruleResource("replaced-texts.json")).value().value("texts").toArray();
        for (const auto &entry : entries) {
            const QJsonObject now = entry[u"now"].toObject();
            read.insert(entry[u"text"].toString(),
                        {.title = {now["title"].toString()}, .text = {now["text"].toString()}});
        }
        return read;
    }();
    return texts;
}

std::optional<SharedRules> originalOf(const RuleSet &version)
{
    // A built-in set that was exported and edited by hand still has the built-in id.
    return builtInRules(version.basedOn ? version.basedOn : version.id);
}

QList<SharedRules> allBuiltInRules()
{
    QList<SharedRules> all;
    for (const DocumentId &id : builtInRuleIds())
        all.append(*builtInRules(id));
    return all;
}

} // namespace vaward
