#include "app/cli/CommonOptions.h"
#include "app/cli/TextTable.h"
#include "model/document/Files.h"
#include "rules/set/Chart.h"
#include "rules/set/RuleSetFile.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {
namespace {

QString chartText(const RuleSet &rules)
{
    const QList<ChartColumn> columns = chartColumns(rules);
    QList<QStringList> rows{{Tr::tr("Type")}};
    for (const ChartColumn &column : columns)
        rows.first().append(column.heading);
    for (const UnitType &type : rules.types) {
        QStringList row{type.id.text()};
        for (const ChartColumn &column : columns) {
            const bool ruled = isRuled(type, column);
            row.append(chartCell(rules, column, type.figures) + (ruled ? "†" : ""));
        }
        rows.append(row << rules.prose(type.notes));
    }
    return textTable(rows);
}

void printRules(QTextStream &out, const RuleSet &rules)
{
    const auto section = [&](const QString &title, const QList<QStringList> &rows) {
        if (!rows.isEmpty())
            out << '\n' << title << '\n' << textTable(rows);
    };
    out << rules.name.shown() << " (" << rules.id.text() << ")\n"
        << rules.credits.shown() << "\n\n"
        << chartText(rules);
    QList<QStringList> tags;
    for (const Tag &tag : rules.tags) {
        if (tag.kind != Tag::Kind::Class)
            tags.append({"", tag.id.text() + (tag.isCounted() ? "=N" : ""), rules.prose(tag.text)});
    }
    section(Tr::tr("Tags"), tags);
    QList<QStringList> options;
    for (const Option &option : rules.options)
        options.append({"", option.id.text(), rules.prose(option.text)});
    section(Tr::tr("Options"), options);
    QList<QStringList> rulings;
    for (const Ruling &ruling : rules.rulings)
        rulings.append({"", rules.prose(ruling.gap) + ' ' + rules.prose(ruling.reading)});
    section(Tr::tr("† Our rulings, not the author’s"), rulings);
}

void listRules(const Invocation &invocation)
{
    QJsonArray listed;
    QList<QStringList> rows;
    for (const SharedRules &rules : knownRules(invocation)) {
        listed.append(QJsonObject{
            {"id", rules->id.text()}, {"name", rules->name.source}, {"credits", rules->credits.source}});
        rows.append({rules->id.text(), rules->name.shown(), rules->credits.shown()});
    }
    if (invocation.options.isSet("json"))
        invocation.printJson({{"rules", listed}});
    else
        invocation.console.out << textTable(rows);
}

Result<ExitStatus> runRules(const Invocation &invocation)
{
    const bool toFile = invocation.options.isSet("output");
    if (invocation.arguments.isEmpty() && !invocation.options.isSet("rules")) {
        if (toFile)
            return failure(Tr::tr("Name the rule set to write."));
        listRules(invocation);
        return ExitStatus::Done;
    }
    const Result<SharedRules> rules =
        findRules(invocation, invocation.arguments.value(0, invocation.options.value("rules")));
    if (!rules)
        return failure(rules.error());
    if (toFile)
        return writeFile(invocation.options.value("output"), writeRuleSet(**rules)).map([] {
            return ExitStatus::Done;
        });
    if (invocation.options.isSet("json"))
        invocation.printJson(ruleSetToJson(**rules));
    else
        printRules(invocation.console.out, **rules);
    return ExitStatus::Done;
}

const VerbRegistration rulesVerb([] {
    return Verb{.name = "rules",
                .usage = "[R] [-o FILE] [--json]",
                .summary = Tr::tr("Lists the rule sets, shows one, or writes it to a file to edit."),
                .example = "R -o my-rules.json",
                .options = {rulesOption(), outputOption(), jsonOption()},
                .mostArguments = 1,
                .run = runRules};
});

} // namespace
} // namespace vaward
