#include "forms/paper/sheets/RosterTable.h"

#include "forms/paper/parts/Signs.h"
#include "forms/paper/sheets/Divisions.h"
#include "forms/paper/sheets/FigureCells.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

QString terseDetails(const Stand &stand, const QStringList &columns)
{
    Entry unnamed = stand.entry;
    unnamed.name.clear();
    unnamed.traits.removeIf(
        [&](const TagId &trait) { return columns.contains(abilityName(*stand.army, trait)); });
    const UnitType &type = stand.type();
    const QString shortName = (type.shortName.isEmpty() ? type.name : type.shortName).shown();
    return dotted(
        {stand.name() == type.name.shown() ? QString() : shortName, entryDetails(*stand.army, unnamed)});
}

QString rosterDetails(const Stand &stand)
{
    if (!stand.character)
        return entryDetails(*stand.army, stand.entry);
    QStringList abilities;
    for (const TagId &ability : stand.character->abilities)
        abilities.append(abilityName(*stand.army, ability));
    return dotted({characterRole(*stand.army, *stand.character), abilities.join(", ")});
}

/// A box for each copy of a powerful spell, then the lesser ones.
QList<Tally> spellTallies(const Stand &stand)
{
    QList<Tally> tallies;
    QStringList lesser;
    for (const HeldSpell &held : heldSpells(*stand.character)) {
        const Spell *spell = stand.army->spell(held.id);
        QString name = spellName(*stand.army, held.id);
        if (spell && spell->effect == Spell::Effect::Summon && stand.character->monster)
            name += " (" + typeName(*stand.army, stand.character->monster) + ')';
        if (spell && !spell->powerful)
            lesser.append(name);
        else
            tallies.append({name, held.copies, int(stand.spentSpells.count(held.id))});
    }
    if (!lesser.isEmpty())
        tallies.append({Tr::tr("Each turn: %1").arg(lesser.join(", "))});
    return tallies;
}

/// Makes the columns and rows of one side's roster, and the legend for the marks that they used.
class RosterRows
{
public:
    RosterRows(const Subject &subject, SideId side, double width, const RosterDensity &density)
        : m_subject(subject), m_colour(subject.colourOf(side)), m_width(width), m_density(density),
          m_figures(subject.rules(), subject.options.distances)
    {
        for (const Stand *stand : subject.standsOf(side)) {
            for (const Tally &tally : stand->tallies)
                m_tallies.append(tally.name);
        }
        m_tallies.removeDuplicates();
    }

    QList<Column> columns() const
    {
        QList<Column> columns{{Tr::tr("No.")}, {Tr::tr("Unit"), Align::Left, true}};
        columns += m_figures.columns();
        columns.append({Tr::tr("Hits taken")});
        for (const QString &name : talliesInColumns())
            columns.append({QString(name).replace(' ', '\n'), Align::Centre});
        // Room for a pencil, which also keeps the figures near the names.
        if (!m_density.terse)
            columns.append({{}, Align::Left, true});
        return columns;
    }

    Row band(const ListedDivision &group) const
    {
        const int units = int(std::ranges::count(group.stands, nullptr, &Stand::character));
        const QString count = units > 0 ? Tr::tr("%n unit(s)", nullptr, units) : QString();
        Block band =
            group.arms ? armsBlock(*group.arms, 0.45 * m_density.points, m_subject.options.colour) : Block();
        band.append(paragraph(strong(group.name + ' ', m_density.points)
                                  + muted(dotted({count, group.notes}), detailPoints()),
                              m_width - 9),
                    1.5);
        return {{band}, true};
    }

    Row row(const Stand &stand)
    {
        const Piece &piece = stand.piece;
        const double points = m_density.points;
        const QRgb colour = isLost(piece.place) ? ink::grey : ink::black;
        const QString name =
            stand.name() + (stand.character ? QString() : m_figures.markOfName(stand.type())) + ' ';
        const QString details = m_density.terse && !stand.character ? terseDetails(stand, talliesInColumns())
                                                                    : rosterDetails(stand);
        Block code = emblemBlock(emblemOf(stand), 0.4 * points, colour);
        code.append(label(strong(stand.identity.code, points, m_colour)), 1.2);
        Row row{{code, (stand.character ? strong(name, points, colour) : plain(name, points, colour))
                           + muted(dotted({details, stand.status}), detailPoints())}};
        if (!stand.character || m_subject.rules().characters.figures)
            row.cells += m_figures.cellsOf(stand.type(), stand.profile, points, colour);
        if (piece.isUnit()
            || (piece.kind == Piece::Kind::Independent && m_subject.rules().characters.figures))
            row.cells.append(tickBoxes(piece.strength, stand.hits(), 0.41 * m_width, m_density.box));
        row.runsOn = row.cells.size() == 2;
        addTallies(row, stand);

        const bool isFirstOfEntry = stand.entry.numbers.value(0) == stand.identity.number;
        const QString notes = stand.character  ? stand.character->notes
                              : isFirstOfEntry ? stand.entry.notes
                                               : QString();
        if (!notes.trimmed().isEmpty())
            row.under.append(muted(notes, smallestPoints));
        return row;
    }

    QString legend() const { return m_figures.legend(); }

private:
    double detailPoints() const { return std::max(smallestPoints, m_density.points - 1); }

    /// More would crowd the names, and go below them instead.
    QStringList talliesInColumns() const { return m_tallies.size() <= 2 ? m_tallies : QStringList(); }

    void addTallies(Row &row, const Stand &stand) const
    {
        QList<Tally> below = stand.character ? spellTallies(stand) : stand.tallies;
        if (!stand.character && !talliesInColumns().isEmpty()) {
            for (const QString &name : m_tallies) {
                const auto found = std::ranges::find(below, name, &Tally::name);
                row.cells.append(found == below.end()
                                     ? Block()
                                     : tickBoxes(found->count, found->crossed, 10, m_density.box));
            }
            below.clear();
        }
        if (!below.isEmpty())
            row.under.append(talliesBlock(below, m_width - widestIndent - 2, detailPoints()));
    }

    const Subject &m_subject;
    QRgb m_colour;
    double m_width;
    RosterDensity m_density;
    FigureCells m_figures;
    QStringList m_tallies;
};

} // namespace

Flow rosterTable(const Subject &subject, SideId side, double width, const RosterDensity &density)
{
    RosterRows rows(subject, side, width, density);
    Table table{rows.columns(), {}, density.padding};
    QList<ListedDivision> groups = divisionsOf(subject, side, subject.options.audience);
    if (const Stands monsters = subject.monstersOf(side, subject.options.audience); !monsters.isEmpty())
        groups.append({Tr::tr("To be summoned"), {}, {}, monsters});
    for (const ListedDivision &group : std::as_const(groups)) {
        if (!group.name.isEmpty())
            table.rows.append(rows.band(group));
        for (const Stand *stand : group.stands)
            table.rows.append(rows.row(*stand));
    }
    Flow flow(width);
    if (!table.rows.isEmpty()) {
        flow.addTable(table);
        flow.keepWithNext();
        flow.addParagraph(muted(rows.legend(), smallestPoints));
    }
    return flow;
}

} // namespace vaward::paper
