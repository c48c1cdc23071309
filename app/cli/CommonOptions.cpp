#include "app/cli/CommonOptions.h"

#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleProblems.h"

#include <QDir>
#include <QFileInfo>

namespace vaward {
namespace {

Result<SharedRules> rulesInFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(bytes.error());
    const Result<QList<Document>> documents = readDocuments(*bytes);
    if (!documents)
        return failure(QDir::toNativeSeparators(path) + ": " + documents.error().message);
    const SharedRules rules = rulesOf(documents->first());
    for (const RuleProblem &problem : ruleProblems(*rules)) {
        if (problem.level == Level::Error)
            return failure(QDir::toNativeSeparators(path) + ": " + problem.path() + ": " + problem.message);
    }
    return rules;
}

QString builtInIdsText()
{
    QStringList ids;
    for (const DocumentId &id : builtInRuleIds())
        ids.append(id.text());
    return joinedWithOr(ids);
}

} // namespace

QCommandLineOption rulesOption()
{
    return {"rules", Tr::tr("A rule set's id, or a rule set file."), "R"};
}

QCommandLineOption ruleOptionOption()
{
    return {"option", Tr::tr("Turn on an optional rule. May be repeated."), "ID"};
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON.")};
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, Tr::tr("The file to write."), "FILE"};
}

Result<> readWholeOption(const QCommandLineParser &given, const QString &name, int least, int most,
                         int &number)
{
    if (!given.isSet(name))
        return {};
    bool whole = false;
    number = given.value(name).toInt(&whole);
    if (whole && number >= least && number <= most)
        return {};
    return failure(Tr::tr("--%1 needs a whole number from %2 to %3, not “%4”.")
                       .arg(name, QString::number(least), QString::number(most), given.value(name)));
}

QList<SharedRules> knownRules(const Invocation &invocation)
{
    if (QFileInfo(invocation.libraryPath()).size() > 0) {
        if (const auto library = Library::open(invocation.libraryPath()))
            return (*library)->ruleSets();
    }
    return allBuiltInRules();
}

Result<SharedRules> findRules(const Invocation &invocation, const QString &name)
{
    if (const std::optional<SharedRules> builtIn = builtInRules(DocumentId(name.toLower())))
        return *builtIn;
    if (QFileInfo::exists(name) || name.contains('/') || name.endsWith(".json") || name.endsWith(".vaward"))
        return rulesInFile(name);
    for (const SharedRules &rules : knownRules(invocation)) {
        if (rules->id.text() == name || rules->name.shown().compare(name, Qt::CaseInsensitive) == 0)
            return rules;
    }
    return failure(
        Tr::tr("There is no rule set or file “%1”. The built-in sets: %2.").arg(name, builtInIdsText()));
}

Result<std::optional<SharedRules>> givenRules(const Invocation &invocation)
{
    if (!invocation.options.isSet("rules"))
        return std::nullopt;
    return requiredRules(invocation).map([](const SharedRules &rules) { return std::optional(rules); });
}

Result<SharedRules> requiredRules(const Invocation &invocation)
{
    if (!invocation.options.isSet("rules"))
        return failure(Tr::tr("Say which rules with --rules: a file, or %1.").arg(builtInIdsText()));
    return findRules(invocation, invocation.options.value("rules"));
}

} // namespace vaward
