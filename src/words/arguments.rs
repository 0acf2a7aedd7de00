//! The arguments that a message takes. The build script and the tests share this file.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub fn of<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let variable = |inline: &InlineExpression<&'a str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                found.extend(variable(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variable(selector));
                found.extend(variants.iter().flat_map(|variant| of(&variant.value)));
            }
        }
    }
    found
}
