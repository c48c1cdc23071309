#include "model/lists/phrases/CharacterDetails.h"

#include "model/lists/ListLimits.h"
#include "model/lists/plain/PlainNames.h"
#include "model/lists/plain/Statement.h"
#include "model/lists/words/WordFiles.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

QRegularExpression detailPattern(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

/// The rank that adds `bonus` to its holder's tests.
TagId rankWithBonus(const RuleSet &rules, int bonus)
{
    for (const Tag &rank : rules.tagsOf(Tag::Kind::Rank)) {
        double total = 0;
        for (const Modifier &modifier : rules.modifiers) {
            if (modifier.when == Occasion::Test && modifier.slot == Slot::Score
                && modifier.self.tags().contains(rank.id))
                total += modifier.value;
        }
        if (qRound(total) == bonus && rules.characters.attachment == CharacterRules::Attachment::None)
            return rank.id;
    }
    return {};
}

class DetailReader
{
public:
    DetailReader(const Vocabulary &vocabulary, CharacterDraft &draft)
        : m_vocabulary(vocabulary), m_army(vocabulary.army()), m_draft(draft), m_character(draft.character)
    {}

    Result<> read(const QString &detail)
    {
        static const QRegularExpression spells = detailPattern(R"(spells?(?::\s*|\s+)(.*))");
        if (const std::optional<QString> places = detailValue({detail}, u"commands")) {
            for (const QString &place : places->split(u','))
                m_draft.commands.append(place.toInt());
            return {};
        }
        bool inSpells = false;
        for (QString part : splitOutsideQuotes(detail, u',')) {
            if (const QRegularExpressionMatch match = spells.match(part); match.hasMatch()) {
                inSpells = true;
                part = match.captured(1);
            }
            if (const Result<> done = inSpells ? readSpell(part) : readPart(part); !done)
                return done;
        }
        return {};
    }

private:
    Result<> readSpell(const QString &text)
    {
        static const QRegularExpression copies =
            detailPattern(R"((?:(\d+) ?[x×*]? )?(.+?)(?: ?\(?[x×*] ?(\d+)\)?)?)");
        const QRegularExpressionMatch match = copies.match(text);
        if (!match.hasMatch())
            return {};
        const QString number = match.captured(1) + match.captured(3);
        const int count = number.isEmpty() ? 1 : number.toInt();
        if (count < 1 || count > limits::copiesOfSpell)
            return failure(Tr::tr("“%1”: a spell has from 1 to %2 copies.")
                               .arg(text, QString::number(limits::copiesOfSpell)));
        const QString name = unquoted(match.captured(2));
        SpellId spell = spellNamed(m_army, name);
        spell = spell ? spell : m_vocabulary.spell(name);
        if (spell)
            m_character.spells += QList<SpellId>(count, spell);
        else
            m_draft.unknownSpells += QStringList(count, name);
        return {};
    }

    Result<> readType(const QString &text, TypeId &type) const
    {
        const QString name = unquoted(text);
        const Term *term = m_vocabulary.term(keyOf(name));
        type = typeNamed(m_army, name);
        if (!type && term && term->types.size() == 1)
            type = term->types.first();
        if (!type)
            return failure(Tr::tr("“%1” is no unit type of these rules.").arg(name));
        return {};
    }

    Result<> readPart(const QString &part)
    {
        static const QRegularExpression as = detailPattern(R"((?:counts |fights )?as:? (?:an? )?(.+))");
        static const QRegularExpression monster = detailPattern(R"((?:monster:? ?|summons )(.+))");
        static const QRegularExpression strength = detailPattern(R"((?:strength|str)[:= ]*(\d+))");
        if (const QRegularExpressionMatch match = as.match(part); match.hasMatch())
            return readType(match.captured(1), m_character.type);
        if (const QRegularExpressionMatch match = monster.match(part); match.hasMatch())
            return readType(match.captured(1), m_character.monster);
        if (const QRegularExpressionMatch match = strength.match(part); match.hasMatch()) {
            bool fits = false;
            m_character.strength = match.capturedView(1).toInt(&fits);
            if (!fits || m_character.strength > limits::strength)
                return failure(Tr::tr("A character's strength is %1 at most.").arg(limits::strength));
        } else if (!readAttachment(part) && !readPower(part) && !readRoles(part)) {
            m_draft.unknownDetails.append(unquoted(part));
        }
        return {};
    }

    bool readAttachment(const QString &part)
    {
        static const QRegularExpression with = detailPattern(
            R"((?:(integral)(?: with| to| in|:)|(?:attached |joined |starts )?(?:with|to)) (?:(?:unit |#)?(\d{1,6})|(.+))|(integral)|independent)");
        const QRegularExpressionMatch match = with.match(part);
        if (!match.hasMatch())
            return false;
        m_character.integral = m_character.integral || match.hasCaptured(1) || match.hasCaptured(4);
        if (match.hasCaptured(2))
            m_character.unit = UnitNumber(match.capturedView(2).toInt());
        if (match.hasCaptured(3))
            m_draft.unitName = unquoted(match.capturedView(3));
        return true;
    }

    bool takePower(const TagId &power)
    {
        const Tag *tag = m_army.rules->tag(power);
        if (findById(m_army.ownAbilities, power) || (tag && tag->kind == Tag::Kind::Ability))
            m_character.abilities.append(power);
        else if (tag && tag->kind == Tag::Kind::Rank)
            m_character.rank = power;
        else
            return false;
        return true;
    }

    bool readPower(const QString &part)
    {
        const QString name = unquoted(part);
        if (!isQuoted(part) && (sortsOfWord(folded(name)) & is::General))
            return m_character.general = true;
        if (takePower(tagNamed(m_army, name)))
            return true;
        if (name.contains(signedNumber()))
            return false;
        if (takePower(m_vocabulary.power(name)))
            return true;
        if (const SpellId spell = m_vocabulary.spell(name)) {
            m_character.spells.append(spell);
            return true;
        }
        return m_army.rules->characters.figures && !m_character.type && readType(name, m_character.type);
    }

    static const QRegularExpression &signedNumber()
    {
        static const QRegularExpression number(R"((?<![\w])([-+−–±]?) ?(\d)(?!\w))");
        return number;
    }

    /// "good commander", "+1 commander", "army general".
    bool readRoles(QString part)
    {
        if (const QRegularExpressionMatch match = signedNumber().match(part); match.hasMatch()) {
            const bool negative = match.capturedLength(1) > 0 && match.captured(1) != u"+";
            if (!takePower(rankWithBonus(*m_army.rules, match.capturedView(2).toInt() * (negative ? -1 : 1))))
                return false;
            part.remove(match.capturedStart(), match.capturedLength());
        }
        bool allKnown = true;
        for (const Token &word : m_vocabulary.read(part)) {
            if (word.has(is::General))
                m_character.general = true;
            else if (word.key == u"commander" || word.key == u"subgeneral")
                m_draft.commander = true;
            else if (!takePower(m_vocabulary.power(word.text)) && word.has(is::Word)
                     && !word.has(is::Role | is::Filler | is::Army))
                allKnown = false;
        }
        return allKnown;
    }

    const Vocabulary &m_vocabulary;
    const Army &m_army;
    CharacterDraft &m_draft;
    Character &m_character;
};

} // namespace

Result<> readCharacterDetails(const QStringList &details, const Vocabulary &vocabulary, CharacterDraft &draft)
{
    DetailReader reader(vocabulary, draft);
    for (const QString &detail : details) {
        if (const Result<> done = reader.read(detail); !done)
            return done;
    }
    return {};
}

} // namespace vaward::lists
