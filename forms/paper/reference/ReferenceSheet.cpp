#include "forms/paper/parts/Signs.h"
#include "forms/paper/reference/FullRules.h"
#include "forms/paper/reference/NeedsTable.h"
#include "forms/paper/sheets/FigureCells.h"
#include "forms/paper/sheets/Sheets.h"
#include "forms/paper/wording/Phrases.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/set/FieldDefaults.h"

namespace vaward::paper {
namespace {

constexpr int referenceColumns = 3;

/// Its own notes, after those of its classes that a modifier asks about.
QString chartNotes(const RuleSet &rules, const UnitType &type, const DistanceStyle &distances)
{
    const QString notes = rules.prose(type.notes, distances);
    QStringList parts;
    if (const UnitType *model = rules.type(type.like))
        parts.append(Tr::tr("Counts as %1.").arg(model->name.shown()));
    for (const TagId &tag : type.tags) {
        const QString name = rules.tagName(tag).shown();
        const bool matters = std::ranges::any_of(rules.modifiers, [&](const Modifier &modifier) {
            return (modifier.self.tags() + modifier.enemy.tags()).contains(tag);
        });
        if (matters && !notes.contains(name.section(' ', -1), Qt::CaseInsensitive))
            parts.append(asLead(name));
    }
    return (parts << notes).join(' ');
}

void addChart(Flow &flow, const PackSource &source, const RuleScope &scope, double points)
{
    const DistanceStyle &distances = source.options.distances;
    FigureCells figures(source.rules(), distances);
    Table table{QList<Column>{{}, {Tr::tr("Type")}} + figures.columns(), {}, points * 0.06};
    table.columns.append({Tr::tr("Notes"), Align::Left, true});
    for (const UnitType &type : scope.chart()) {
        Row row{{emblemBlock(emblemOf(type), 0.42 * points),
                 strong(type.name.shown(), points) + muted(figures.markOfName(type), points)}};
        row.cells += figures.cellsOf(type, {type.figures, type.figures, type.ruled}, points);
        row.cells.append(
            plain(chartNotes(source.rules(), type, distances), std::max(smallestPoints, points - 1)));
        table.rows.append(row);
    }
    flow.addTable(table, 1.5);
    flow.addParagraph(muted(figures.legend(), smallestPoints));
}

Flow referenceHead(const PackSource &source, const RuleScope &scope, double width, double points)
{
    const RuleSet &rules = source.rules();
    const std::optional<SharedRules> original = originalOf(rules);
    const bool differs = original && !(**original == withFieldRules(rules));
    Flow flow(width);
    flow.addTitle(
        rules.name.shown(),
        dotted(
            {scope.hasArmies() ? Tr::tr("Full rules for %1").arg(source.title) : sheetName(Sheet::Reference),
             optionsLine(rules, source.scenario->options), basesLine(rules, source.options.distances),
             differs ? Tr::tr("%1 marks what differs from %2").arg(houseMark, (*original)->name.shown())
                     : QString()}));
    addChart(flow, source, scope, points);
    return flow;
}

Flow creditsFlow(const RuleSet &rules, double width)
{
    const QStringList credits{
        creditsOf(rules),
        Tr::tr("This summary is Vaward’s wording; %1 marks its rulings where the source is silent.")
            .arg(rulingMark)};
    Flow flow(width);
    flow.addParagraph(muted(credits.join(' '), smallestPoints));
    return flow;
}

} // namespace

Handouts referenceSheet(const PackSource &source)
{
    const RuleScope scope = scopeOf(source, tableReaders(source), false);
    const PageWriter blank(source.options.paper,
                           dotted({source.rules().name.shown(), sheetName(Sheet::Reference)}));
    const QList<Section> summary = ruleSections(source, scope);
    const Section rulings = rulingsSection(scope);
    const auto needsWith = [&](bool traits) {
        return source.sides().size() < 2 ? Flow(blank.width())
                                         : needsFlow(source, scope, blank.width(), {.withTraits = traits});
    };
    Flow needs = needsWith(!hasTooManyKinds(source));
    const Flow credits = creditsFlow(source.rules(), blank.width());
    const auto set = [&](double points, bool withRulings, bool withNeeds) {
        PageWriter writer = blank;
        writer.add(referenceHead(source, scope, blank.width(), points));
        Flow text = flowOf(summary, blank.width(referenceColumns), points);
        if (withRulings)
            text.add(flowOf({rulings}, text.width(), std::max(smallestPoints, points - 1)));
        writer.add(text, referenceColumns, 3);
        if (withNeeds)
            writer.add(needs);
        writer.add(credits, 1, 3);
        return writer;
    };

    PageWriter writer = set(bodyPoints, true, true);
    const bool spillsALittle = writer.pageCount() == 2 && writer.room() > 0.62 * writer.height();
    for (const double points : {8.0, 7.5}) {
        if (!spillsALittle)
            break;
        if (const PageWriter closer = set(points, true, true); closer.pageCount() == 1)
            return {closer.pages()};
    }
    for (const double points : {8.0, 7.5, smallestPoints}) {
        if (writer.pageCount() > 2)
            writer = set(points, true, true);
    }
    if (writer.pageCount() > 2) {
        needs = needsWith(false);
        writer = set(smallestPoints, true, true);
    }
    // The reasons for the rulings go first, then the table that can be worked out; never a rule.
    for (const bool withNeeds : {true, false}) {
        if (writer.pageCount() > 2)
            writer = set(smallestPoints, false, withNeeds);
    }
    return {writer.pages()};
}

Handouts differencesSheet(const PackSource &source)
{
    const RuleSet &rules = source.rules();
    const std::optional<SharedRules> original = originalOf(rules);
    if (!original || **original == withFieldRules(rules))
        return {};
    QList<Section> sections;
    for (const RuleDifference &difference : differences(**original, rules, source.options.distances)) {
        const QString heading = sectionName(difference.place.section);
        if (sections.isEmpty() || sections.last().heading != heading)
            sections.append({heading});
        sections.last().addPoint({}, difference.text());
    }
    if (sections.isEmpty())
        return {};
    PageWriter writer(source.options.paper, dotted({rules.name.shown(), sheetName(Sheet::Differences)}));
    Flow head(writer.width());
    head.addTitle(rules.name.shown(), Tr::tr("What differs from %1").arg((*original)->name.shown()));
    writer.add(head);
    writer.add(flowOf(sections, writer.width(), 9.5));
    return {writer.pages()};
}

} // namespace vaward::paper
