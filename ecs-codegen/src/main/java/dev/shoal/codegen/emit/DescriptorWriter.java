package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.codegen.model.Value;
import dev.shoal.data.Ref;
import dev.shoal.layout.Control;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Trait;
import dev.shoal.runtime.DataType;
import dev.shoal.runtime.RichField;
import java.util.Collection;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a declaration's {@link DataType}. */
public final class DescriptorWriter {
    private DescriptorWriter() {}

    public static JavaFile write(Declaration declaration) {
        ClassName name = GeneratedNames.descriptor(declaration.element());
        String path = declaration.name().simpleName();
        TypeSpec.Builder type = GeneratedSources.generatedClass(name, declaration.element())
                .addJavadoc("The layout of {@code $L}, for generated code.\n", path)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(GeneratedSources.generic(DataType.class, declaration.name()))
                .addField(FieldSpec.builder(name, "TYPE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addStatement(
                                "super($L, $T.$L,$W$L)",
                                GeneratedSources.checked(declaration.element()),
                                Kind.class,
                                declaration.kind(),
                                FieldTypeLiterals.of(declaration.value().stored()))
                        .build());
        CodecWriter codecs = new CodecWriter(type);
        MethodSpec.Builder flatten = codecs.flatten(declaration.value(), path);
        declaration
                .parts()
                .forEach((field, part) -> flatten.addStatement(
                        "$L.flatten($L, words)",
                        GeneratedSources.descriptor(part),
                        WordExpressions.present(
                                WordExpressions.member(declaration.value(), CodeBlock.of("value"), field),
                                path + "." + field)));
        type.addMethod(flatten.build());
        RowWriter.write(declaration, codecs.expressions).ifPresent(type::addMethod);
        if (declaration.kind() == Kind.ENTITY_TYPE) {
            type.addMethod(descriptors("parts", declaration.parts().values()))
                    .addMethod(descriptors("ancestors", declaration.ancestors()))
                    .addMethod(GeneratedSources.override("capacity", Modifier.PROTECTED)
                            .returns(int.class)
                            .addStatement("return $L", declaration.capacity())
                            .build());
        } else {
            type.addMethod(codecs.inflate(declaration.value(), path));
        }
        if (Declaration.isSparse(declaration.element())) {
            type.addMethod(GeneratedSources.override("isSparse", Modifier.PROTECTED)
                    .returns(boolean.class)
                    .addStatement("return true")
                    .build());
        }
        if (!declaration.renames().isEmpty()) {
            type.addMethod(GeneratedSources.override("renames", Modifier.PROTECTED)
                    .returns(GeneratedSources.generic(List.class, ClassName.get(String.class)))
                    .addStatement("return $L", GeneratedSources.strings(declaration.renames()))
                    .build());
        }
        if (!declaration.controls().isEmpty()) {
            type.addMethod(GeneratedSources.override("controls", Modifier.PROTECTED)
                    .returns(GeneratedSources.generic(List.class, ClassName.get(Control.class)))
                    .addStatement(
                            "return $T.of($L)",
                            List.class,
                            GeneratedSources.list(
                                    declaration.controls().stream().map(DescriptorWriter::control)))
                    .build());
        }
        if (!declaration.traits().isEmpty()) {
            type.addMethod(GeneratedSources.override("traits", Modifier.PROTECTED)
                    .returns(GeneratedSources.generic(List.class, ClassName.get(Trait.class)))
                    .addStatement(
                            "return $T.of($L)",
                            List.class,
                            GeneratedSources.list(declaration.traits().stream().map(DescriptorWriter::trait)))
                    .build());
        }
        for (Value.Property property : declaration.value().properties()) {
            if (declaration.controls().contains(new Control.Keyed(property.name()))) {
                type.addMethod(GeneratedSources.override("key", Modifier.PROTECTED)
                        .returns(GeneratedSources.generic(Ref.class, declaration.name()))
                        .addParameter(declaration.name(), "row")
                        .addStatement(
                                "return $T.of(row.$N()$L)",
                                Ref.class,
                                property.name(),
                                property.value() instanceof Value.Choice ? ".name()" : "")
                        .build());
            }
        }
        if (declaration.kind() == Kind.COMPONENT || declaration.kind() == Kind.SINGLETON) {
            addRichFields(declaration, type, codecs);
        }
        return GeneratedSources.file(name, type);
    }

    private static CodeBlock control(Control control) {
        return switch (control) {
            case Control.Keyed(String field) -> CodeBlock.of("new $T($S)", Control.Keyed.class, field);
            case Control.Withheld(String field) -> CodeBlock.of("new $T($S)", Control.Withheld.class, field);
            case Control.Rounded(String field, int bits) ->
                CodeBlock.of("new $T($S, $L)", Control.Rounded.class, field, bits);
            case Control.Pressed(String field) -> CodeBlock.of("new $T($S)", Control.Pressed.class, field);
            case Control.Ranged(String field, int min, int max, int fractionBits) ->
                CodeBlock.of("new $T($S, $L, $L, $L)", Control.Ranged.class, field, min, max, fractionBits);
        };
    }

    private static CodeBlock trait(Trait trait) {
        CodeBlock arguments = switch (trait) {
            case Trait.Relation(String field, boolean destroys, boolean parent) ->
                CodeBlock.of("$S, $L, $L", field, destroys, parent);
            case Trait.Transform(int axes) -> CodeBlock.of("$L", axes);
            case Trait.Offset(String field, int axes) -> CodeBlock.of("$S, $L", field, axes);
            case Trait.Disabling _, Trait.Result _ -> CodeBlock.of("");
            case Trait.Rewindable(int millis) -> CodeBlock.of("$L", millis);
            case Trait.OldValue(String owner, String field, List<String> texts) ->
                CodeBlock.of("$S, $S, $L", owner, field, GeneratedSources.strings(texts));
        };
        return CodeBlock.of("new $T($L)", trait.getClass(), arguments);
    }

    /** The constant through which views reach a field that is not plain. */
    static CodeBlock richField(Declaration declaration, Value.Property property) {
        return CodeBlock.of(
                "$T.FIELD_$L",
                GeneratedNames.descriptor(declaration.element()),
                declaration.value().properties().indexOf(property));
    }

    private static void addRichFields(Declaration declaration, TypeSpec.Builder type, CodecWriter codecs) {
        List<Value.Property> properties = declaration.value().properties();
        for (int i = 0; i < properties.size(); i++) {
            Value value = properties.get(i).value();
            if (!value.isPlain()) {
                String codec = codecs.codec(
                        value,
                        declaration.name().simpleName() + "."
                                + properties.get(i).name());
                type.addField(FieldSpec.builder(
                                GeneratedSources.generic(RichField.class, value.javaType()),
                                "FIELD_" + i,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer("new $T<>(TYPE, $L, $N)", RichField.class, i, codec)
                        .build());
            }
            if (LiveCollectionWriter.serves(value)) {
                type.addType(new LiveCollectionWriter(declaration, properties.get(i), codecs.expressions()).write());
            }
        }
    }

    private static MethodSpec descriptors(String name, Collection<TypeElement> declarations) {
        return GeneratedSources.override(name, Modifier.PROTECTED)
                .returns(GeneratedSources.generic(
                        List.class, GeneratedSources.generic(DataType.class, WildcardTypeName.subtypeOf(Object.class))))
                .addStatement(
                        "return $T.of($L)",
                        List.class,
                        GeneratedSources.list(declarations.stream().map(GeneratedSources::descriptor)))
                .build();
    }
}
