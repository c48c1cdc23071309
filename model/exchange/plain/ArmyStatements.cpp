#include "model/exchange/plain/ArmyStatements.h"

#include "model/army/ArmyOutline.h"
#include "model/army/ArmySchema.h"
#include "model/army/ArmyTroops.h"
#include "model/lists/plain/PlainNames.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/FieldDefaults.h"

#include <QRegularExpression>
#include <QSet>

namespace vaward::lists {
namespace {

/// `text` as it is where nothing in it could be taken for the form's own marks; otherwise in quotation marks.
QString quotedIfNeeded(const QString &text)
{
    static const QRegularExpression plain(
        R"(\A\p{L}[\p{L}\p{M}\p{N}'’.!?&/ -]*+\z|\A\d++(st|nd|rd|th) [\p{L}' ]++\z)");
    static const QRegularExpression misleading(
        R"( -|- |  |[ -]\z|\d(?!\d|st |nd |rd |th |\z)|\b[xX] ?\d|& ?\d|(?i:\bw(?:ith\b|/)))");
    return plain.match(text).hasMatch() && !text.contains(misleading) ? text : inQuotes(text);
}

QString fieldText(const QJsonValue &value)
{
    if (const QString text = value.toString(); value.isString())
        return text == u"true" || text == u"false" ? inQuotes(text) : quotedIfNeeded(text);
    if (!value.isArray() && !value.isObject())
        return value.toVariant().toString();
    QStringList parts;
    for (const auto &item : value.toArray())
        parts.append(fieldText(item));
    const QJsonObject object = value.toObject();
    for (auto item = object.begin(); item != object.end(); ++item)
        parts.append(fieldText(item.key()) + ' ' + fieldText(item.value()));
    return parts.join(", ");
}

template <class Part>
void appendStatements(QList<Statement> &statements, Statement::Kind kind, const QList<Part> &parts)
{
    for (const Part &part : parts) {
        QJsonObject fields = json::write(part).toObject();
        Statement statement{.kind = kind, .name = fields.take("name").toString()};
        statement.details.append("id: " + fieldText(fields.take("id")));
        for (auto field = fields.begin(); field != fields.end(); ++field)
            statement.details.append(field.key() + ": " + fieldText(field.value()));
        statements.append(statement);
    }
}

QString plainLine(const Statement &statement)
{
    static const QRegularExpression id(R"(\A[\w-]+\z)");
    const QString name = quotedIfNeeded(statement.name);
    QString line = keywordOf(statement.kind) + ": " + name;
    if (statement.kind == Statement::Kind::Rules)
        line = "Rules: " + (statement.name.contains(id) ? statement.name : inQuotes(statement.name));
    else if (statement.kind == Statement::Kind::Units)
        line = QString::number(statement.count) + " x " + (statement.name.isEmpty() ? "" : name + " - ")
               + quotedIfNeeded(statement.type);
    QStringList details = statement.details;
    if (!statement.notes.isEmpty())
        details.append("note: " + inQuotes(statement.notes));
    return details.isEmpty() ? line : line + " (" + details.join("; ") + ')';
}

Statement rulesStatement(const SharedRules &rules)
{
    Statement statement{.kind = Statement::Kind::Rules, .name = rules->id.text()};
    if (!areHouseRules(rules))
        return statement;
    statement.details.append("house rules: " + inQuotes(rules->name.source));
    if (rules->basedOn)
        statement.details.append("based on: " + quotedIfNeeded(rules->basedOn.text()));
    statement.details.append("mark: " + markOfRules(rules));
    return statement;
}

QString spanOfNumbers(const QList<UnitNumber> &numbers)
{
    if (std::ranges::is_sorted(numbers))
        return numbersText(numbers).replace(u'–', u'-');
    QStringList each;
    for (const UnitNumber number : numbers)
        each.append(QString::number(number.value()));
    return each.join(", ");
}

/// Says each part of an army as the list reader would read it back.
class StatementWriter
{
public:
    explicit StatementWriter(const Army &army) : m_army(army)
    {
        for (qsizetype place = 0; place < army.divisions.size(); ++place)
            m_commands[army.divisions[place].commander].append(QString::number(place + 1));
        for (const Entry &entry : army.entries) {
            ++m_namesakes[entry.name.toCaseFolded()];
            if (entry.count() == 1 && !entry.name.isEmpty())
                m_unitNames.insert(entry.numbers.first(), entry.name);
        }
    }

    QList<Statement> write()
    {
        m_statements = {{.kind = Statement::Kind::Army, .name = m_army.name, .notes = m_army.notes},
                        rulesStatement(m_army.rules)};
        appendStatements(m_statements, Statement::Kind::OwnType, m_army.ownTypes);
        appendStatements(m_statements, Statement::Kind::OwnAbility, m_army.ownAbilities);
        appendStatements(m_statements, Statement::Kind::OwnSpell, m_army.ownSpells);
        for (const OutlineGroup &group : outlineOf(m_army))
            writeGroup(group);
        return m_statements;
    }

private:
    void writeGroup(const OutlineGroup &group)
    {
        const Division *division = group.division;
        if (division)
            m_statements.append(
                {.kind = Statement::Kind::Division, .name = division->name, .notes = division->notes});
        const auto leads = [&](const Character *character) {
            return division ? division->commander == character->id : character->general;
        };
        for (const Character *character : group.characters) {
            if (leads(character))
                writeCharacter(*character, division != nullptr);
        }
        for (const Entry *entry : group.entries)
            writeEntry(*entry);
        for (const Character *character : group.characters) {
            if (!leads(character))
                writeCharacter(*character, false);
        }
    }

    void writeEntry(const Entry &entry)
    {
        Statement statement{
            .name = entry.name, .count = entry.count(), .type = nameOfType(entry.type), .notes = entry.notes};
        const QList<TagId> tags = entry.quality ? QList<TagId>{entry.quality} + entry.traits : entry.traits;
        if (!tags.isEmpty())
            statement.details.append(tagsText(tags));
        bool inTurn = true;
        for (const UnitNumber number : entry.numbers) {
            inTurn = inTurn && number == m_highest.next();
            m_highest = std::max(m_highest, number);
        }
        if (!inTurn)
            statement.details.append("numbers: " + spanOfNumbers(entry.numbers));
        m_statements.append(statement);
    }

    void writeCharacter(const Character &character, bool commandsHere)
    {
        // A second "Commander:" with one name is read as the same man.
        const bool asCommander = commandsHere && !m_commanderNames.contains(character.name);
        if (asCommander)
            m_commanderNames.insert(character.name);
        Statement statement{.kind = asCommander ? Statement::Kind::Commander : Statement::Kind::Character,
                            .name = character.name,
                            .details = characterDetails(character),
                            .notes = character.notes};
        const QStringList commands = m_commands.value(character.id).mid(asCommander ? 1 : 0);
        if (!commands.isEmpty())
            statement.details.append("commands: " + commands.join(", "));
        m_statements.append(statement);
    }

    QStringList characterDetails(const Character &character) const
    {
        QStringList details;
        if (character.general)
            details.append("general");
        if (character.rank)
            details.append(tagsText({character.rank}));
        if (character.type)
            details.append("as " + typeText(character.type));
        if (character.strength != 1)
            details.append("strength " + QString::number(character.strength));
        if (character.unit)
            details.append((character.integral ? "integral with " : "with ") + unitText(character.unit));
        else if (character.integral)
            details.append("integral");
        for (const TagId &ability : character.abilities)
            details.append(tagsText({ability}));
        if (!character.spells.isEmpty())
            details.append("spells: " + namesText(character.spells, m_army.ownSpells, spellNamed));
        if (character.monster)
            details.append("monster: " + typeText(character.monster));
        return details;
    }

    QString typeText(const TypeId &type) const
    {
        const QString name = nameOfType(type);
        return quotedIfNeeded(typeNamed(m_army, name.toLower()) == type ? name.toLower() : name);
    }

    QString unitText(UnitNumber number) const
    {
        const QString name = m_unitNames.value(number);
        const bool clear =
            !name.isEmpty() && m_namesakes.value(name.toCaseFolded()) == 1 && !name.back().isDigit();
        return clear ? quotedIfNeeded(name) : "unit " + QString::number(number.value());
    }

    /// The name where `find` reads it back to the same id, or else the id.
    template <class Key, class Find>
    QString nameOrId(const QString &name, const Key &id, Find find) const
    {
        return !name.isEmpty() && find(m_army, name) == id ? name : id.text();
    }

    QString nameOfType(const TypeId &type) const
    {
        return nameOrId(m_army.type(type) ? m_army.type(type)->name.source : QString(), type, typeNamed);
    }

    /// What the army has made up is always in quotation marks, since it could be called "general".
    template <class Key, class Own, class Find>
    QString namesText(const QList<Key> &ids, const QList<Own> &ownParts, Find find) const
    {
        QStringList names;
        for (const Key &id : ids) {
            const Own *own = findById(ownParts, id);
            const QString name = nameOrId(own ? RuleText{own->name}.source : spaced(id.text()), id, find);
            names.append(own ? inQuotes(name) : quotedIfNeeded(name));
        }
        return names.join(", ");
    }

    QString tagsText(const QList<TagId> &tags) const
    {
        return namesText(tags, m_army.ownAbilities, tagNamed);
    }

    const Army &m_army;
    QHash<CharacterId, QStringList> m_commands;
    QHash<QString, int> m_namesakes;
    QHash<UnitNumber, QString> m_unitNames;
    QSet<QString> m_commanderNames;
    UnitNumber m_highest;
    QList<Statement> m_statements;
};

} // namespace

QString inQuotes(const QString &text)
{
    QString escaped(u'"');
    for (const QChar letter : text) {
        if (letter == u'"' || letter == u'\\')
            escaped.append(u'\\').append(letter);
        else if (letter == u'\n')
            escaped += u"\\n";
        else if (letter.category() == QChar::Other_Control || letter == QChar::LineSeparator
                 || letter == QChar::ParagraphSeparator || letter.unicode() >= 0xfeff)
            escaped += QString("\\u%1").arg(int(letter.unicode()), 4, 16, QChar(u'0'));
        else
            escaped += letter;
    }
    return escaped + u'"';
}

QList<Statement> statementsOf(const Army &army)
{
    return StatementWriter(army).write();
}

bool areHouseRules(const SharedRules &rules)
{
    const std::optional<SharedRules> builtIn = builtInRules(rules->id);
    return !builtIn || !areSameRules(*builtIn, rules);
}

QString plainText(const QList<Army> &armies)
{
    QString text;
    for (const Army &army : armies) {
        bool inHeader = true;
        for (const Statement &statement : statementsOf(army)) {
            const bool endsHeader = inHeader && statement.kind >= Statement::Kind::Division;
            const bool opens =
                statement.kind == Statement::Kind::Army || statement.kind == Statement::Kind::Division;
            if (!text.isEmpty() && (opens || endsHeader))
                text += u'\n';
            inHeader = inHeader && !endsHeader;
            text += plainLine(statement) + u'\n';
        }
    }
    return text;
}

} // namespace vaward::lists
