#include "model/document/DocumentFile.h"

#include "model/document/RepeatedIds.h"
#include "model/game/GameSchema.h"
#include "rules/json/JsonText.h"
#include "rules/set/RuleSetFile.h"

namespace vaward {
namespace {

constexpr QLatin1String documentFormat("vaward");

/// The documents of a file, a list for each kind.
struct Contents
{
    QList<Game> games;
    QList<Scenario> scenarios;
    QList<Army> armies;
    QList<SharedRules> rules;
};

json::Schema<Contents> jsonSchema(json::Of<Contents>)
{
    return {json::optional("games", &Contents::games), json::optional("scenarios", &Contents::scenarios),
            json::optional("armies", &Contents::armies), json::optional("rules", &Contents::rules)};
}

template <class Kind>
QList<Kind> allOf(const QList<Document> &documents)
{
    QList<Kind> found;
    for (const Document &document : documents) {
        if (const Kind *wanted = std::get_if<Kind>(&document))
            found.append(*wanted);
    }
    return found;
}

Result<RulesPool> poolOf(const QJsonObject &ruleSets)
{
    RulesPool pool;
    for (const QString &key : ruleSets.keys()) {
        const Result<RuleSet> rules = ruleSetFromJson(ruleSets[key].toObject());
        if (!rules)
            return failure("ruleSets." + key + '.' + rules.error().message);
        pool.insert(key, SharedRules(*rules));
    }
    return pool;
}

} // namespace

QByteArray writeDocuments(const QList<Document> &documents)
{
    const Contents contents{allOf<Game>(documents), allOf<Scenario>(documents), allOf<Army>(documents),
                            allOf<SharedRules>(documents)};
    RulesPool pool;
    QJsonObject file = json::write(contents, &pool).toObject();
    QJsonObject ruleSets;
    for (const SharedRules &rules : pool.all())
        ruleSets.insert(rules.hash(), ruleSetToJson(*rules));
    file.insert("format", documentFormat);
    file.insert("version", documentFormatVersion);
    file.insert("ruleSets", ruleSets);
    return json::pretty(file);
}

Result<QList<Document>> readDocuments(const QByteArray &bytes)
{
    Result<QJsonObject> file = json::parse(bytes);
    if (!file)
        return failure(file.error());
    const QString format = file->take("format").toString();
    if (format == ruleSetFormat)
        return readRuleSet(bytes).map(
            [](const RuleSet &rules) { return QList<Document>{SharedRules(rules)}; });
    if (format != documentFormat)
        return failure(Tr::tr("format: expected “%1”; this is not a Vaward file").arg(documentFormat));
    const int version = file->take("version").toInt();
    if (version < 1)
        return failure(Tr::tr("version: expected a whole number from 1 up"));
    if (version > documentFormatVersion)
        return failure(Tr::tr("this file was saved by a newer Vaward (format %1; this one reads up to %2)")
                           .arg(version)
                           .arg(documentFormatVersion));

    const Result<RulesPool> pool = poolOf(file->take("ruleSets").toObject());
    if (!pool)
        return failure(pool.error());
    const Result<Contents> contents = json::read<Contents>(*file, &*pool);
    if (!contents)
        return failure(contents.error());
    QList<Document> documents;
    QStringList paths;
    const auto take = [&](const QString &key, const auto &list) {
        for (qsizetype place = 0; place < list.size(); ++place) {
            documents.append(list[place]);
            paths.append(key + '[' + QString::number(place) + "].");
        }
    };
    take("games", contents->games);
    take("scenarios", contents->scenarios);
    take("armies", contents->armies);
    take("rules", contents->rules);
    for (qsizetype place = 0; place < documents.size(); ++place) {
        if (const QString repeated = repeatedIdIn(documents[place]); !repeated.isEmpty())
            return failure(
                Tr::tr("%1: an earlier item of the list has this id too").arg(paths[place] + repeated));
    }
    if (documents.isEmpty())
        return failure(Tr::tr("the file holds no army, scenario, game or rules"));
    return documents;
}

} // namespace vaward
