#include "forms/army/EntryForm.h"

#include "forms/common/Controls.h"
#include "forms/emblems/PictureField.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/Heraldry.h"
#include "model/army/UnitEdits.h"
#include "rules/base/Tr.h"

#include <QMenu>

namespace vaward {
namespace {

/// What `read` gives for every entry, if it is the same for all.
template <class Read>
std::optional<QString> sharedBy(const QList<Entry> &entries, const Read &read)
{
    const QString first = std::invoke(read, entries.first());
    const bool shared =
        std::ranges::all_of(entries, [&](const Entry &entry) { return std::invoke(read, entry) == first; });
    return shared ? std::optional(first) : std::nullopt;
}

} // namespace

EntryForm::EntryForm(ArmyCommands &commands)
    : InspectorForm(commands), m_heading(makeParagraph({}, TextRole::Subtitle)),
      m_numbers(makeParagraph({}, TextRole::Muted)), m_effects(makeParagraph({}, TextRole::Small)),
      m_division(makeDivisionField("unitDivision")),
      m_split(makeButton("splitOff", Tr::tr("Split off a unit") + " ▾"))
{
    m_name = new NameField("unitName", Tr::tr("Name"), [this](const QString &name) {
        change(
            Tr::tr("Rename"), [&](Entry &entry) { entry.name = name; }, "name");
    });
    m_type = new ChoiceField("unitType", Tr::tr("Type"), [this](const QString &key) {
        change(Tr::tr("Change the type"), [&](Entry &entry) { changeType(army(), entry, TypeId(key)); });
    });
    m_count = new NumberField("unitCount", Tr::tr("Units"), [this](int count) {
        this->commands().changeCounts(count - m_entries.first().count());
    });
    m_quality = new ChipsField("quality-", [this](const QString &key, const QPushButton &chip) {
        chooseQuality(TagId(key), chip.isChecked());
    });
    m_traits = new ChipsField("trait-", [this](const QString &key, const QPushButton &chip) {
        chooseTrait(TagId(key), chip.isChecked());
    });
    m_notes = new NotesField("unitNotes", Tr::tr("Notes"), [this](const QString &notes) {
        change(
            Tr::tr("Edit notes"), [&](Entry &entry) { entry.notes = notes; }, "notes");
    });
    m_photograph = new PictureField("unitPhotograph", Tr::tr("Photograph"), [this](const QString &picture) {
        change(Tr::tr("Change the photograph"), [&](Entry &entry) { entry.photograph = picture; });
    });
    m_split->setToolTip(
        asToolTip(Tr::tr("Gives one unit a row of its own, so that it can differ from the rest.")));
    connect(m_split, &QPushButton::clicked, this,
            [this] { dropMenu(*m_split, [this](QMenu &menu) { offerSplit(menu); }); });

    add(m_heading);
    add(m_numbers);
    addField(m_name);
    addFields(m_type, m_count);
    addField(named(m_quality, "quality", Tr::tr("Quality")));
    addField(named(m_traits, "traits", Tr::tr("Traits")));
    add(m_effects);
    addField(m_division);
    addField(m_notes);
    addField(m_photograph);
    add(m_split);
}

void EntryForm::present(const Parts &parts)
{
    const QList<EntryId> ids = idsIn<EntryId>(parts);
    const QSet<EntryId> picked(ids.begin(), ids.end());
    m_entries = army().entries;
    m_entries.removeIf([&](const Entry &entry) { return !picked.contains(entry.id); });
    QList<UnitNumber> numbers;
    for (const Entry &entry : m_entries)
        numbers += entry.numbers;
    const Entry &first = m_entries.first();
    const bool single = m_entries.size() == 1;
    const int units = int(numbers.size());
    const QString several = Tr::tr("Several");

    m_heading->setText(single ? entryTitle(army(), first) : Tr::tr("%n unit(s)", nullptr, units));
    m_numbers->setText(Tr::tr("{Number|Numbers} %1", nullptr, units).arg(numbersText(numbers)));
    const std::optional<QString> type =
        sharedBy(m_entries, [](const Entry &entry) { return entry.type.text(); });
    const std::optional<QString> name = sharedBy(m_entries, &Entry::name);
    m_name->present(name.value_or(QString()));
    m_name->setPlaceholderText(name && type ? typeName(army(), first.type) : several);
    m_type->present(typeOffers(editing()), type, type ? Tr::tr("Choose a type") : several);
    m_count->present(first.count(), 1, first.count() + roomForUnits(army()));
    showField(m_count, single);

    const QList<Offer> qualities = tagOffers(Tag::Kind::Quality);
    const QList<Offer> traits = tagOffers(Tag::Kind::Trait);
    m_quality->present(qualities);
    showField(m_quality, !qualities.isEmpty());
    m_traits->present(traits);
    showField(m_traits, !traits.isEmpty());
    m_effects->setText(effectsText(qualities + traits));
    m_effects->setVisible(!m_effects->text().isEmpty());

    m_division->present(divisionOffers(),
                        sharedBy(m_entries, [](const Entry &entry) { return offerKey(entry.division); }),
                        several);
    showField(m_division, !army().divisions.isEmpty());
    m_notes->present(single ? first.notes : QString());
    showField(m_notes, single);
    m_photograph->present(first.photograph, photographOf(army(), first));
    showField(m_photograph, single);
    m_split->setVisible(single && units > 1);
}

void EntryForm::change(const QString &name, const std::function<void(Entry &)> &edit, const QString &field)
{
    QSet<EntryId> picked;
    QString mergeKey = field;
    for (const Entry &entry : m_entries) {
        picked.insert(entry.id);
        mergeKey += field.isEmpty() ? QString() : " entry " + offerKey(entry.id);
    }
    const auto editAll = [&](Army &changed) {
        for (Entry &entry : changed.entries) {
            if (picked.contains(entry.id))
                edit(entry);
        }
    };
    editing().change(name, editAll, mergeKey);
}

bool EntryForm::canTake(const Entry &entry, const TagId &tag) const
{
    const UnitType *type = army().type(entry.type);
    const Tag *found = army().rules->tag(tag);
    return type && found && mayHave(*type, *found);
}

void EntryForm::chooseQuality(const TagId &quality, bool on)
{
    change(Tr::tr("Change the quality"), [&](Entry &entry) {
        if (!on || quality == army().rules->defaultQuality)
            entry.quality = {};
        else if (canTake(entry, quality))
            entry.quality = quality;
    });
    // A click on the default quality changes nothing, and its chip must stay on.
    m_quality->present(tagOffers(Tag::Kind::Quality));
}

void EntryForm::chooseTrait(const TagId &trait, bool on)
{
    change(Tr::tr("Change traits"), [&](Entry &entry) {
        if (!on)
            removeTag(entry, trait);
        else if (canTake(entry, trait) && !entry.traits.contains(trait))
            entry.traits.append(trait);
    });
}

QList<Offer> EntryForm::tagOffers(Tag::Kind kind) const
{
    const RuleSet &rules = *army().rules;
    QList<Offer> offers;
    for (const Tag &tag : rules.tagsOf(kind)) {
        int holders = 0;
        int concerned = 0;
        for (const Entry &entry : m_entries) {
            const bool has = entry.traits.contains(tag.id)
                             || tag.id == (entry.quality ? entry.quality : rules.defaultQuality);
            holders += has ? 1 : 0;
            concerned += has || canTake(entry, tag.id) ? 1 : 0;
        }
        if (concerned == 0)
            continue;
        Offer &offer = offers.emplace_back(tagOffer(tag.id, holders == concerned));
        if (holders > 0 && holders < concerned)
            offer.text = Tr::tr("%1 (some)").arg(offer.text);
    }
    return offers;
}

QString EntryForm::effectsText(const QList<Offer> &tags) const
{
    QStringList lines;
    const UnitType *type = m_entries.size() == 1 ? army().type(m_entries.first().type) : nullptr;
    if (type && !type->notes.isEmpty())
        lines.append(type->name.shown() + colon() + prose(type->notes));
    for (const Offer &tag : tags) {
        if (tag.on && !tag.toolTip.isEmpty())
            lines.append(tag.text + colon() + tag.toolTip);
    }
    return lines.join('\n');
}

void EntryForm::offerSplit(QMenu &menu)
{
    constexpr qsizetype mostOffered = 24;
    const QList<UnitNumber> numbers = m_entries.first().numbers;
    for (const UnitNumber number : numbers.last(std::min(mostOffered, numbers.size()))) {
        addMenuItem(menu, {"split-" + offerKey(number), Tr::tr("Unit %1").arg(number.value())},
                    [=, this] { commands().splitOff(number); });
    }
}

} // namespace vaward
