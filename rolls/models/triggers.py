"""What PostgreSQL itself refuses, whatever the code above it does."""

import pgtrigger

NEVER_DELETED = pgtrigger.Protect(name="never_deleted", operation=pgtrigger.Delete)
APPEND_ONLY = pgtrigger.Protect(name="append_only", operation=pgtrigger.Update | pgtrigger.Delete)

# Search text follows the notes, so it alone may change without an amendment.
ROLL_NEEDS_AMENDMENT = pgtrigger.Trigger(
    name="needs_amendment",
    when=pgtrigger.Before,
    operation=pgtrigger.Update,
    func="""
        IF to_jsonb(NEW) - 'search_open' - 'search_secret'
            <> to_jsonb(OLD) - 'search_open' - 'search_secret'
            AND NOT (
                NEW.revision = OLD.revision + 1
                AND EXISTS (
                    SELECT FROM rolls_amendment WHERE roll_id = OLD.id AND number = NEW.revision
                )
            )
        THEN RAISE EXCEPTION 'A roll changes only by an amendment';
        END IF;
        RETURN NEW;
    """,
)

# An amendment is stored, then its sides change, and last its roll takes the amendment's number.
SIDE_NEEDS_AMENDMENT = pgtrigger.Trigger(
    name="needs_amendment",
    when=pgtrigger.Before,
    operation=pgtrigger.Update,
    func="""
        IF NOT EXISTS (
            SELECT FROM rolls_amendment amendment
            JOIN rolls_roll roll ON roll.id = amendment.roll_id
            WHERE roll.id = OLD.roll_id AND amendment.number > roll.revision
        )
        THEN RAISE EXCEPTION 'A side changes only by an amendment';
        END IF;
        RETURN NEW;
    """,
)

AMOUNT_DICE_ONLY_GROW = pgtrigger.Trigger(
    name="amount_dice_only_grow",
    when=pgtrigger.Before,
    operation=pgtrigger.Update,
    func="""
        IF EXISTS (
            SELECT FROM jsonb_array_elements(OLD.amount_throw -> 'drawn')
                WITH ORDINALITY AS stored (die, place)
            WHERE die IS DISTINCT FROM NEW.amount_throw -> 'drawn' -> (place::integer - 1)
        )
        THEN RAISE EXCEPTION 'The drawn dice of an amount never change';
        END IF;
        RETURN NEW;
    """,
)
