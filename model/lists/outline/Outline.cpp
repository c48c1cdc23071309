#include "model/lists/outline/Outline.h"

#include "model/lists/outline/Roles.h"
#include "rules/base/Tr.h"

#include <QSet>

namespace vaward::lists {
namespace {

/// The lines that are looked at below each one; a bound keeps the time linear.
constexpr qsizetype linesInSight = 40;

QString nameOfRole(LineRole role)
{
    const QStringList names{Tr::tr("units"),      Tr::tr("a character"), Tr::tr("an army"),
                            Tr::tr("a division"), Tr::tr("their name"),  Tr::tr("a title"),
                            Tr::tr("a title")};
    return names[int(role)];
}

const Heading *openingHeading(const ParsedLine &line)
{
    return line.clauses.isEmpty() ? nullptr : std::get_if<Heading>(&line.clauses.first());
}

/// Its first units, as far as can be told before it has a role.
const Units *troopsOn(const ParsedLine &line)
{
    const Units *units = firstOf<Units>(line.bare ? line.asUnits : line.clauses);
    const bool likely = !line.bare || (hasKnownWords(units) && !characterSaid(line))
                        || (units && units->form == CountForm::Marked);
    return likely ? units : nullptr;
}

bool isSetBelow(const SourceLine &line, const SourceLine &head)
{
    return line.look.indent > head.look.indent + 1 || (line.look.bulleted && !head.look.bulleted)
           || (head.look.bold && !line.look.bold) || (head.look.hashes > 0 && line.look.hashes == 0);
}

class Outliner
{
public:
    explicit Outliner(ParsedLines &lines) : m_lines(lines)
    {
        for (qsizetype place = 0; place < lines.size(); ++place) {
            if (const Heading *heading = openingHeading(lines[place]);
                heading && !heading->side.isEmpty() && !troopsOnly(place))
                m_sides.insert(heading->side);
            if (firstOf<Units>(lines[place].clauses) || troopsOn(lines[place])
                || (lines[place].bare && firstOf<Units>(lines[place].asUnits)
                    && firstOf<Units>(lines[place].asUnits)->form != CountForm::None))
                m_lastTroops = place;
        }
    }

    void settle()
    {
        for (; m_place < m_lines.size(); ++m_place) {
            ParsedLine &line = m_lines[m_place];
            lookAround(line);
            m_headed = false;
            if (line.bare)
                settleBareLine(line);
            for (qsizetype place = 0; place < line.clauses.size(); ++place)
                settleClause(line, place);
            finishLine(line);
        }
    }

private:
    bool troopsOnly(qsizetype place) const
    {
        return m_lines[place].bare && troopsOn(m_lines[place]) && !openingHeading(m_lines[place])->colon;
    }

    void lookAround(const ParsedLine &line)
    {
        Surroundings &around = m_around;
        around.below = nullptr;
        around.headingBelow = nullptr;
        around.sibling = nullptr;
        around.unitsBelow = 0;
        around.uncountedFollow = false;
        around.troopsFollow = m_place < m_lastTroops;
        around.setAbove =
            m_place + 1 < m_lines.size() && isSetBelow(*m_lines[m_place + 1].source, *line.source);
        around.bulletedAlike =
            line.source->look.bulleted && !around.setAbove && (around.army || around.above);
        bool seenTroops = false;
        const bool looks = openingHeading(line) || firstOf<CharacterDraft>(line.clauses);
        for (qsizetype place = m_place + 1;
             looks && place < std::min(m_lines.size(), m_place + linesInSight) && !around.sibling; ++place) {
            ParsedLine &next = m_lines[place];
            const Units *units = troopsOn(next);
            const Heading *heading =
                (next.bare && units) || (characterSaid(next) && !seenTroops) ? nullptr : openingHeading(next);
            if (heading && seenTroops)
                around.sibling = &next;
            if (!around.below && !around.headingBelow) {
                around.headingBelow = heading;
                around.below = heading ? nullptr : units;
            }
            for (const Units *each : units && !around.sibling
                                         ? allOf<Units>(next.bare ? next.asUnits : next.clauses)
                                         : QList<Units *>())
                around.unitsBelow += each->count;
            if (units && !std::exchange(seenTroops, true))
                around.uncountedFollow = units->form == CountForm::None;
        }
    }

    LineRole choose(const Heading &heading, ParsedLine &line)
    {
        const RoleChoice choice = chooseRole(heading, line, m_around);
        if (heading.year && heading.year < 1000 && m_place > 0 && choice.role != LineRole::Units
            && !(heading.sorts & is::Caption))
            line.doubts.append(Tr::tr("%1 is taken as a year, and the line as a heading.").arg(heading.year));
        else if (choice.rival && !heading.name.isEmpty())
            line.doubts.append(Tr::tr("“%1” is taken as %2, but may be %3.")
                                   .arg(heading.name, nameOfRole(choice.role), nameOfRole(*choice.rival)));
        else if (line.bare && choice.role != LineRole::Character && choice.role != LineRole::Division
                 && choice.role != LineRole::Units && (heading.person || characterSaid(line)))
            line.doubts.append(
                Tr::tr("“%1” is taken as %2, but may be %3.")
                    .arg(heading.name, nameOfRole(choice.role), nameOfRole(LineRole::Character)));
        return choice.role;
    }

    void settleBareLine(ParsedLine &line)
    {
        auto &heading = std::get<Heading>(line.clauses.first());
        m_around.unitsInLine = 0;
        m_around.led = line.clauses.size() > 1;
        const LineRole role = m_signedOff ? LineRole::Nothing : choose(heading, line);
        const CharacterDraft *character = characterSaid(line);
        heading.role = role;
        if (character && role == LineRole::Army) {
            heading.person = true;
            if (!character->unsure) {
                heading.name = character->character.name;
                heading.notes.clear();
                line.clauses = Clauses{heading} + line.asCharacter;
            }
        } else if (role == LineRole::Units || role == LineRole::Character) {
            line.clauses = role == LineRole::Units ? line.asUnits : line.asCharacter;
        } else if (role == LineRole::Nothing && !(heading.generic && (heading.colon || m_around.setAbove))
                   && line.doubts.isEmpty() && !(heading.sorts & is::Caption) && !m_signedOff
                   && (m_around.hasUnits || (heading.sorts & (is::Type | is::Role | is::Title))
                       || heading.total)) {
            line.doubts.append(passedOver());
        }

        line.bare = false;
    }

    static QString passedOver() { return Tr::tr("It is passed over, but may hold troops or a character."); }

    void settleClause(ParsedLine &line, qsizetype place)
    {
        if (Units *units = std::get_if<Units>(&line.clauses[place])) {
            // "2 English archers" and "3 French knights", under no heading.
            if (const Token side = splitIntoTokens(units->entry.name).value(0);
                !m_around.army && side.has(is::Side) && std::exchange(m_unitsSide, side.key) != side.key
                && m_around.hasUnits)
                line.doubts.append(takenAsSameArmy());
            if (!m_bar.isEmpty() && !line.correction.role)
                units->withheld = m_bar;
            m_around.hasUnits = m_around.hasUnits || units->withheld.isEmpty() || m_bar.isEmpty();
            return;
        }
        m_around.hasCharacters =
            m_around.hasCharacters || std::holds_alternative<CharacterDraft>(line.clauses[place]);
        if (!std::holds_alternative<Heading>(line.clauses[place]))
            return;
        m_around.unitsInLine = 0;
        for (qsizetype next = place + 1; next < std::min(line.clauses.size(), place + linesInSight); ++next) {
            const Heading *other = std::get_if<Heading>(&line.clauses[next]);
            if (other && (m_around.unitsInLine > 0 || !other->role))
                break;
            m_around.unitsInLine += std::holds_alternative<Units>(line.clauses[next]);
        }
        partSideFromPlace(line, place);
        m_around.led = place + 1 < line.clauses.size()
                       && std::holds_alternative<CharacterDraft>(line.clauses[place + 1]);
        Heading heading = std::get<Heading>(line.clauses[place]);
        const bool lastOfLine =
            !firstOf<Units>(line.clauses.sliced(place, std::min(line.clauses.size() - place, linesInSight)));
        if (!heading.role)
            heading.role = m_around.unitsInLine == 0 && !lastOfLine && heading.prose ? LineRole::Nothing
                                                                                     : choose(heading, line);
        if (heading.role == LineRole::Army && !(place == 0 && line.correction.role))
            heading.role = checkedArmy(heading, line);
        line.clauses[place] = heading;
        take(heading, line, place);
    }

    /// "English Vanguard" and "Scots Rearguard" are of two armies, unless they stand under one.
    void partSideFromPlace(ParsedLine &line, qsizetype place)
    {
        Heading part = std::get<Heading>(line.clauses[place]);
        if (part.side.isEmpty() || place > linesInSight || m_sides.size() < 2 || !m_sides.contains(part.side)
            || part.stated || line.correction.parts == false
            || (m_around.army && !m_sides.contains(m_around.army->heading.name)
                && (m_around.hasUnits || namesArmy(m_around.army->heading))))
            return;
        const Heading side{.role = LineRole::Army, .name = part.side, .words = part.side, .sorts = is::Side};
        part.role = part.sorts & (is::Place | is::Division) ? LineRole::Division : LineRole::Nothing;
        part.words = part.name = part.name.mid(part.side.size()).trimmed();
        part.side.clear();
        line.clauses[place] = part;
        if (m_around.army && m_around.army->heading.name == side.name)
            return;
        if (m_around.hasUnits)
            line.doubts.append(Tr::tr("It is taken to begin another army."));
        line.clauses.insert(place, side);
    }

    /// "He" may go on with the same army, and one that a story names again is not listed again.
    LineRole checkedArmy(const Heading &heading, ParsedLine &line)
    {
        using enum Heading::Owner;
        const Heading::Owner owner = m_around.army ? m_around.army->heading.owner : Named;
        const QString key = heading.name.toCaseFolded().remove("the ");
        if (line.correction.parts == false)
            return heading.name.isEmpty() || heading.prose ? LineRole::Nothing : LineRole::Division;
        if (heading.told && m_armyNames.contains(key) && m_around.unitsInLine > 0) {
            withhold(line, Tr::tr("The text reads like rules or a table of figures, not an army."));
            for (Heading *each : allOf<Heading>(line.clauses))
                each->role = LineRole::Nothing;
            return LineRole::Nothing;
        }
        if (heading.name.isEmpty() && m_around.army && heading.owner != Enemy
            && (heading.owner == owner || (heading.owner == Other && owner != Writer))) {
            if (heading.owner != owner && m_around.hasUnits)
                line.doubts.append(takenAsSameArmy());
            return LineRole::Nothing;
        }
        if (m_around.hasUnits && !heading.stated && !line.source->army
            && ((m_armies > 1 && !(heading.sorts & is::Army) && !m_armyNames.contains(key))
                || (!m_around.army && heading.owner != Enemy)
                || (heading.name.isEmpty() && heading.owner == Writer)))
            line.doubts.append(Tr::tr("It is taken to begin another army."));
        m_armyNames.insert(key);
        return LineRole::Army;
    }

    void take(const Heading &heading, ParsedLine &line, qsizetype place)
    {
        const OpenHeading open{heading, line.source->look, m_around.unitsInLine > 0, m_around.led};
        if (heading.role == LineRole::Bar) {
            m_barEndsWithLine = open.inLine && m_bar.isEmpty();
            m_bar = Tr::tr("It stands under “%1”, which is no army.").arg(heading.name);
        } else if (heading.role == LineRole::Army) {
            if (m_around.army && !m_around.hasUnits && !m_around.hasCharacters
                && !m_around.army->heading.stated)
                demoteArmy();
            else
                ++m_armies;
            m_around.army = open;
            m_around.division.reset();
            m_around.hasUnits = m_around.hasCharacters = m_runsOn = false;
            m_armyAt = {m_place, place};
        } else if (heading.role == LineRole::Division) {
            if (!m_around.hasUnits)
                m_runsOn = open.inLine && (heading.sorts & is::Place);
            line.endsItsDivisions = open.inLine && !m_runsOn && !m_around.setAbove
                                    && line.source->statements.isEmpty() && !line.source->division;
            m_lastDivision =
                open.inLine && !m_around.setAbove && !line.source->division ? heading.name : QString();
            m_around.division = open;
        } else if (heading.role == LineRole::Label) {
            for (qsizetype next = place + 1; next < line.clauses.size(); ++next) {
                if (Units *units = std::get_if<Units>(&line.clauses[next])) {
                    units->entry.name =
                        units->entry.name.isEmpty() ? heading.name : heading.name + " - " + units->entry.name;
                    break;
                }
            }
        } else if (m_around.led && heading.prose && !open.inLine) {
            // A leader in a story is not listed.
            line.clauses.remove(place + 1);
            line.doubts.append(passedOver());
        }
        if (heading.role == LineRole::Army || heading.role == LineRole::Division) {
            m_headed = true;
            m_bar.clear();
        }
    }

    /// An army's heading with another right under it was a title.
    void demoteArmy()
    {
        ParsedLine &line = m_lines[m_armyAt.first];
        if (line.correction.role)
            return;
        const bool setApart = m_armyAt.first < m_place && m_lines[m_armyAt.first + 1].source->afterGap;
        auto &title = std::get<Heading>(line.clauses[m_armyAt.second]);
        title.role = LineRole::Nothing;
        if (!(title.sorts & is::Caption) && !title.year && !title.prose && !title.generic
            && line.source->look.hashes == 0
            && (namesArmy(title) || (title.sorts & (is::Type | is::Title)) || !setApart || m_armies > 1))
            line.doubts.append(
                Tr::tr("“%1” is taken as %2, but may be %3.")
                    .arg(title.name, nameOfRole(LineRole::Nothing), nameOfRole(LineRole::Army)));
    }

    /// Troops with no heading of their own may yet begin an army, or stand outside a division.
    void finishLine(ParsedLine &line)
    {
        const bool lists =
            firstOf<Units>(line.clauses) || (firstOf<CharacterDraft>(line.clauses) && m_around.below);
        const bool loose = lists && !m_headed && m_listed && m_bar.isEmpty() && !line.source->body.isEmpty()
                           && !isPlainForm();
        const bool afterTotal = m_totalled && !m_around.division && line.correction.parts != false;
        const Heading *opening = openingHeading(line);
        if (line.correction.parts == true ? !opening || opening->role != LineRole::Army
                                          : loose && afterTotal) {
            line.clauses.prepend(Heading{.role = LineRole::Army, .owner = Heading::Owner::Enemy});
            m_armyAt.second += m_armyAt.first == m_place ? 1 : 0;
            line.doubts.append(Tr::tr("It is taken to begin another army."));
            m_around.division.reset();
        } else if (loose && !m_lastDivision.isEmpty()) {
            line.doubts.append(
                m_runsOn ? Tr::tr("It is taken as part of “%1”.").arg(m_lastDivision)
                         : Tr::tr("It is taken to stand outside “%1”. If it belongs there, indent it.")
                               .arg(m_lastDivision));
        } else if (loose
                   && ((line.source->afterGap && m_tight && !(opening && opening->generic) && !m_sorted)
                       || m_interrupted)) {
            line.doubts.append(takenAsSameArmy());
        }
        const Units *units = firstOf<Units>(line.clauses);
        const bool unkeyed = units && units->form == CountForm::None && line.source->body.contains(u':');
        if (isPlainForm() && line.source->statements.isEmpty() && !m_headed && (!lists || unkeyed)
            && !firstOf<Fault>(line.clauses) && !firstOf<CharacterDraft>(line.clauses)
            && !firstOf<Tally>(line.clauses) && !line.correction.role)
            withhold(line,
                     Tr::tr("It has no count of units, and no keyword such as “Division:” or “Notes:”."));
        remember(line);
    }

    void remember(const ParsedLine &line)
    {
        const Units *units = firstOf<Units>(line.clauses);
        const Heading *opening = openingHeading(line);
        const Tally *tally = firstOf<Tally>(line.clauses);
        m_sorted = !units && opening && opening->generic;
        m_interrupted = !units && m_listed && !m_headed
                        && (m_interrupted || (opening && opening->role == LineRole::Nothing && !m_sorted));
        m_tight = m_tight || (units && m_around.above && !line.source->afterGap);
        m_listed = units || (m_listed && !m_headed);
        m_totalled = (tally && !tally->breakPoint && m_listed) || (m_totalled && !units && !m_headed);
        m_signedOff = line.courteous && m_place > m_lastTroops;
        if (!m_headed && units)
            m_lastDivision.clear();
        if (std::exchange(m_barEndsWithLine, false)
            || (units && m_place + 1 < m_lines.size() && m_lines[m_place + 1].source->afterGap))
            m_interrupted = !std::exchange(m_bar, {}).isEmpty();
        m_around.above = units;
    }

    bool isPlainForm() const
    {
        return m_around.army && m_around.army->heading.stated && m_lines.size() > 1
               && m_lines[1].source->body.startsWith(u"Rules: ");
    }

    ParsedLines &m_lines;
    qsizetype m_place = 0;
    qsizetype m_lastTroops = -1;
    Surroundings m_around;

    /// The first words of such headings as "English Vanguard".
    QSet<QString> m_sides;
    /// The last that began a unit's name.
    QString m_unitsSide;
    QSet<QString> m_armyNames;
    int m_armies = 0;
    /// The line and the clause of the open army's heading.
    std::pair<qsizetype, qsizetype> m_armyAt;
    /// Why troops are withheld here.
    QString m_bar;
    bool m_barEndsWithLine = false;
    /// A division just above that had troops on its own line, and whether such divisions take the lines
    /// below.
    QString m_lastDivision;
    bool m_runsOn = false;

    /// This line has opened an army or a division.
    bool m_headed = false;
    /// Since the last heading there have been: troops; a total after them; a remark after them.
    bool m_listed = false;
    bool m_totalled = false;
    bool m_interrupted = false;
    /// The line above only sorted the troops; or it was a farewell.
    bool m_sorted = false;
    bool m_signedOff = false;
    /// Some lines of troops have no gap between them, so a gap may mean something.
    bool m_tight = false;
};

} // namespace

QString takenAsSameArmy()
{
    return Tr::tr("It is taken as part of the army above.");
}

void settleOutline(ParsedLines &lines)
{
    Outliner(lines).settle();
}

} // namespace vaward::lists
