package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.Names;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Leaf;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.runtime.DataType;
import dev.shoal.runtime.Words;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a declaration's {@link DataType}. */
public final class DescriptorWriter {
    private static final List<StructType> LIBRARY =
            List.of(StructType.VEC2, StructType.VEC3, StructType.QUAT, StructType.VEC2I, StructType.VEC3I);

    private DescriptorWriter() {}

    public static JavaFile write(Declaration declaration) {
        ClassName name = Names.descriptor(declaration.element());
        TypeSpec.Builder type = Sources.generatedClass(name, declaration.element())
                .addJavadoc(
                        "The layout of {@code $L}, for generated code.\n",
                        declaration.name().simpleName())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(Sources.generic(DataType.class, declaration.name()))
                .addField(FieldSpec.builder(name, "TYPE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addStatement(
                                "super($L, $T.class, $T.$L,$W$L)",
                                DataType.GENERATED_FORMAT,
                                declaration.name(),
                                Kind.class,
                                declaration.kind(),
                                shape(declaration.value().stored()))
                        .build());
        Codec codec = new Codec(type, new NameAllocator());
        MethodSpec.Builder flatten = Sources.override("flatten", Modifier.PUBLIC)
                .addParameter(declaration.name(), "value")
                .addParameter(Words.class, "words");
        CodeBlock value = CodeBlock.of("value");
        String path = declaration.name().simpleName();
        codec.words(declaration.value(), value, path).forEach(word -> flatten.addStatement("words.put($L)", word));
        declaration
                .parts()
                .forEach((field, part) -> flatten.addStatement(
                        "$L.flatten($L, words)",
                        Sources.descriptor(part),
                        Codec.present(Codec.member(declaration.value(), value, field), path + "." + field)));
        type.addMethod(flatten.build());
        if (declaration.kind() == Kind.ENTITY_TYPE) {
            type.addMethod(descriptors("parts", declaration.parts().values()))
                    .addMethod(descriptors("ancestors", declaration.ancestors()))
                    .addMethod(Sources.override("capacity", Modifier.PROTECTED)
                            .returns(int.class)
                            .addStatement("return $L", declaration.capacity())
                            .build());
        } else {
            type.addMethod(inflate(declaration, codec));
        }
        return Sources.file(name, type);
    }

    private static MethodSpec inflate(Declaration declaration, Codec codec) {
        MethodSpec.Builder inflate = Sources.override("inflate", Modifier.PUBLIC)
                .returns(declaration.name())
                .addParameter(Words.class, "words");
        List<Leaf> leaves = declaration.layout().leaves();
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            String type = switch (leaves.get(leaf).type().sizeBytes()) {
                case 1 -> "byte";
                case 2 -> "short";
                case 4 -> "int";
                default -> "long";
            };
            inflate.addStatement(
                    "$L word$L = $Lwords.next()", type, leaf, type.equals("long") ? "" : "(" + type + ") ");
        }
        return inflate.addCode(codec.returning(declaration.value(), leaf -> CodeBlock.of("word$L", leaf)))
                .build();
    }

    private static MethodSpec descriptors(String name, Collection<TypeElement> declarations) {
        return Sources.override(name, Modifier.PROTECTED)
                .returns(Sources.generic(
                        List.class, Sources.generic(DataType.class, WildcardTypeName.subtypeOf(Object.class))))
                .addStatement(
                        "return $T.of($L)",
                        List.class,
                        Sources.list(declarations.stream().map(Sources::descriptor)))
                .build();
    }

    private static CodeBlock shape(FieldType type) {
        return switch (type) {
            case Scalar scalar -> CodeBlock.of("$T.$L", Scalar.class, scalar);
            case EnumType choice ->
                CodeBlock.of(
                        "$T.of($S,$W$L)",
                        EnumType.class,
                        choice.name(),
                        Sources.list(choice.constants().stream().map(constant -> CodeBlock.of("$S", constant))));
            case StructType struct
            when LIBRARY.contains(struct) ->
                CodeBlock.of("$T.$L", StructType.class, struct.name().toUpperCase(Locale.ROOT));
            case StructType struct ->
                CodeBlock.of(
                        "$T.of($L)",
                        StructType.class,
                        Sources.list(Stream.concat(
                                Stream.of(CodeBlock.of("$S", struct.name())),
                                struct.members().stream()
                                        .map(member -> CodeBlock.of(
                                                "new $T($S, $L)",
                                                Member.class,
                                                member.name(),
                                                shape(member.type()))))));
        };
    }
}
